"""From words to names and their kinds."""
