"""Sending events out: to MQTT topics, to webhooks, and to Home Assistant."""
