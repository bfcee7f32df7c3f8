"""Loading the corpus, and every way of changing it."""
