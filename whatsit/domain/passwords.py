"""A camera's URL, whose password may have been typed just as it is."""

import re
from urllib.parse import quote, unquote, urlsplit

_SURE_HOST = r"(\d+(\.\d+){3}|localhost|\[[0-9a-fA-F:]+\])(:\d+)?"
_ADVICE = (
    "write a / in the password as %2F, an @ as %40, a # as %23 and a ? as %3F, "
    "and an @ after the host as %40"
)


def with_escaped_password(url: str) -> str:
    """Raise `ValueError` if it could be read in two ways. The message holds no part of it."""
    scheme, _, rest = url.partition("://")
    login, _, place = rest.rpartition("@")
    if plain := re.match(rf"(([^/?#]*)@)?{_SURE_HOST}[/?]", login):  # The last @ is in its path.
        login, place = plain[2] or "", rest[len(plain[1] or "") :]
    elif re.match(r"[^:]*[/?]", login) and "@" not in re.split("[/?]", login)[0]:
        login, place = "", rest
    elif re.search(r"^[^:]*:\d+/|@.*/", login):
        raise ValueError(f"cannot tell where the URL's password ends; {_ADVICE}")
    escaped = ":".join(_escaped(part) for part in login.split(":", 1))
    url = f"{scheme}://{escaped}@{place}" if login else f"{scheme}://{place}"
    try:
        _ = urlsplit(url).port
    except ValueError:
        raise ValueError(f"the URL's host or port is malformed; {_ADVICE}") from None
    return url


def _escaped(text: str) -> str:
    """What was escaped already stays as it is."""
    return quote(unquote(text, errors="surrogateescape"), safe="", errors="surrogateescape")
