"""From the things that the models found to stored ones, and out again."""
