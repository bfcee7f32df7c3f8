"""Logs on standard error, as text or JSON, with no URL's secrets in them."""

import json
import logging
import re
from datetime import UTC, datetime

from whatsit.domain.text import public_url

_URL = re.compile(r"\w+://\S+")
_EXTRAS = ("frame_id", "source", "label")


def log_to_stderr(*, as_json: bool, for_a_service: bool = False) -> None:
    """A service's lines have times. Each frame gets a line only in JSON, which machines read."""
    pattern = "%(asctime)s %(levelname)s %(processName)s: %(message)s" if for_a_service else None
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if as_json else _Text(pattern))
    logging.basicConfig(handlers=[handler], force=for_a_service)
    level = logging.DEBUG if as_json else logging.INFO if for_a_service else logging.NOTSET
    logging.getLogger("whatsit").setLevel(level)


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        """Celery and other libraries quote whole messages and addresses."""
        return _URL.sub(lambda url: public_url(url[0]), super().format(record))


class _Json(_Text):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(),
            "level": record.levelname.lower(),
            "process": record.processName,
            "message": super().format(record),
        }
        return json.dumps(
            fields | {key: vars(record)[key] for key in _EXTRAS if key in vars(record)}
        )
