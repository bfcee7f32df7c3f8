"""Finding the names that a user typed."""
