"""What running a deployment needs: jobs, long changes, status and tokens."""
