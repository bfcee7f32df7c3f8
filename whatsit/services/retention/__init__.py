"""What is kept and for how long: the budget, the limits, and letting go of the rest."""
