"""SuperCap: from region features to a sentence."""
