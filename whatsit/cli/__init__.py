"""The `whatsit` command. What needs torch is imported only inside the command that uses it."""
