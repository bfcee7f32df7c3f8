"""What boxes and questions share in learning from a few examples."""
