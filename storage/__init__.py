"""The database and the store: everything that outlives a process."""
