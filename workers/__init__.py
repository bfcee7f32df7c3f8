"""Work that needs loaded models: a batch of frames, or an append to the corpus."""
