"""The one reader of the lists and tables that people bring, however they were saved."""
