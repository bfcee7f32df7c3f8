"""Teaching from pictures, and seeing first what it would change."""
