"""From retrieved captions to a label: CaSED, lists of names, prototypes and lessons."""
