"""Each source's names to find, and what it learns from people's boxes."""
