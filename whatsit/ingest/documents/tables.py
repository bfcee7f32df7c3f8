"""What tables have in common: their delimiters, and headers that are spelled in many ways."""

import re

DELIMITERS = ("\t", ";", ",", "|")
MAX_TITLE_ROWS = 10


def header_key(header: str) -> str:
    """It makes "startdate" of "Start_date (dd/mm/yyyy)"."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", header[:200].lower())
