"""Answers to questions, colours, and reading."""
