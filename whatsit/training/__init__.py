"""What builds the shipped corpus, lexicon and weights."""
