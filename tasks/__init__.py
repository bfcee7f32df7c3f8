"""The Celery app and its thin tasks. Importing them does not import torch."""
