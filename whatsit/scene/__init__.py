"""What frames add up to over time, as pure functions."""
