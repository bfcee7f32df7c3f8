"""The outbox of events, and those who receive them."""
