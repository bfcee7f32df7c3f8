"""The text of the corpus, and the list of its segments."""
