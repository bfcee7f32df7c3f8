"""Following things through a source's frames, and telling of it."""
