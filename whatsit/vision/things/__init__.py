"""Finding and naming every thing in a frame."""
