"""Camtrap DP 1.0.2, the data package in which camera-trap data is published."""
