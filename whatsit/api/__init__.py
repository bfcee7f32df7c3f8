"""The Python API: the workers' pipeline, lessons and tracker, with no database."""
