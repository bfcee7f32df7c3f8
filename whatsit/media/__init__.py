"""From bytes to pictures and capture times."""
