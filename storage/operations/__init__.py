"""What running a deployment needs: jobs, status, tokens and the progress of alerts."""
