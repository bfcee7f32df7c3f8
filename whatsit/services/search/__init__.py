"""Ranking stored frames, or the corpus's captions, against a text or an image."""
