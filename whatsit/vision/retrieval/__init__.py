"""The corpus as segments, and finding the captions nearest to a vector."""
