"""What a source learns from the boxes that people accept and reject."""
