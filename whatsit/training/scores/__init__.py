"""Fitting the scores that keep and name boxes when nothing is typed."""
