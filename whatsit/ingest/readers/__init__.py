"""A reader for each kind of place that frames come from."""
