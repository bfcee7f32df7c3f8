"""Frames, from their arrival to their expiry."""
