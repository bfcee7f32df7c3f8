"""Spreadsheets as people keep them: deployments, and lists of species."""
