"""Text from outside, made safe to store and to show."""

import re
import unicodedata

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_NAME_LENGTH

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_REORDERING = re.compile(r"[\u202a-\u202e\u2066-\u2069]")  # They can turn a line round.
# People leave a slash in a password unescaped. Only a port's digits tell that from a path.
_SECRETS = re.compile(r"(?<=://)([^/:]*:(?!\d+/).*|[^/]*)@|\?.*")
_PASSWORD_IN_PATH = re.compile(r"(pass(word|wd)?|pwd|token)=.*?(?=[_&;][a-z]+=|$)", re.IGNORECASE)


def storable(text: str) -> str:
    """Spell out what Postgres refuses: NUL, and the stray bytes of a name that is not UTF-8."""
    return text.encode(errors="backslashreplace").decode().replace("\0", r"\x00")


def printable(text: str) -> str:
    """Spell out control characters too, so that text cannot drive a terminal."""
    shown = _CONTROLS.sub(lambda match: f"\\x{ord(match[0]):02x}", storable(text))
    return _REORDERING.sub(lambda match: ascii(match[0])[1:-1], shown)


def as_cell(text: str) -> str:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@")) else text


def without_controls(text: str) -> str:
    """Return one line, with single spaces in place of control characters and other white space.

    Accents are composed, so that a name is the same however a system spells them.
    """
    return storable(unicodedata.normalize("NFC", " ".join(_CONTROLS.sub(" ", text).split())))


def public_url(url: str) -> str:
    """Drop the parts of a URL that may be secret: its user, password and query."""
    if "://" in url and not url.startswith("file://"):
        url = _PASSWORD_IN_PATH.sub(r"\1=", _SECRETS.sub("", url))
    return storable(url[:2000])


def checked_name(what: str, value: object) -> str:
    """Return `value` if it can serve as a source, key, origin or label."""
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{what} must be a string that is not blank")
    if len(value) > MAX_NAME_LENGTH:
        raise InputError(f"{what} is longer than the limit of {MAX_NAME_LENGTH} characters")
    return storable(value)
