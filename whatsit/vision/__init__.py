"""Arrays in, results out: nothing here knows of a database or of Celery."""
