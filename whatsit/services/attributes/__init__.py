"""What is known of a frame or a thing besides its name: answers to questions, and texts."""
