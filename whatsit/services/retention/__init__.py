"""What is kept and for how long: the budget, the limits, and deleting the rest."""
