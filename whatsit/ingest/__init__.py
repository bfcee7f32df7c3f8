"""`whatsit ingest`: following sources, and handing their frames on, here or over HTTP."""
