"""Camera traps: from a card to visits, and on to the formats of the field."""
