"""Plain types, errors, limits and settings."""
