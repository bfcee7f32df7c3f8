"""From retrieved captions to a label: CaSED, lists of names and prototypes."""
