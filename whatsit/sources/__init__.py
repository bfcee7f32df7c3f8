"""Ways in: what turns files and streams into frames and captions."""
