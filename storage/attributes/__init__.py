"""Questions, their examples and answers, and the texts that were read."""
