"""Keeping each map's objects in step with what robots see."""
