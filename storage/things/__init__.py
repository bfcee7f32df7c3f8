"""The things that were found in frames."""
