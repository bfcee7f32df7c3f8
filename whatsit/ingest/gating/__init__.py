"""Which frames are worth an encoder's time, and what changed in them."""
