"""The page's files, and its own routes. Those are not public, and may change with it."""
