"""Training the proposer, from photographs with no labels: `python -m whatsit.training.proposer`."""
