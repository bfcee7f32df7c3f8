"""Tracking things through a source's frames, and the events that come of it."""
