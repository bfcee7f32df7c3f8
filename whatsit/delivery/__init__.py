"""Telling an MQTT broker when something appears in front of a camera, and when it leaves."""
