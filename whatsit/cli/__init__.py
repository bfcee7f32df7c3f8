"""The `whatsit` command. Modules import what is slow only inside the command that needs it."""
