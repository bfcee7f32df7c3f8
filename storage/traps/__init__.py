"""Camera traps: their pictures, their deployments, and scientific names."""
