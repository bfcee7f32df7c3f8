"""Measuring the product through its own pipeline."""
