"""What a frame holds besides its subject."""
