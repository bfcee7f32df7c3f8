"""Concepts, prototypes, lessons, lists of names and people's edits."""
