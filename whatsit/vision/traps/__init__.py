"""What the models make of a camera trap's picture."""
