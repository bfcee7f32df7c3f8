"""`whatsit serve`: the HTTP API."""
