"""From images, regions and texts to vectors."""
