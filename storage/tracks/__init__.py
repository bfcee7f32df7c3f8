"""Tracks, and what they are made from."""
