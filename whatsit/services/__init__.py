"""Each use case, once. Commands, routes and workers all call these."""
