"""Frames' poses and depth, the objects on each map, and its zones."""
