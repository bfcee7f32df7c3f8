"""Reading captions and names from files."""
