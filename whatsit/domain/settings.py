"""Settings, read from `WHATSIT_*` environment variables and checked at start."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import platformdirs
from pydantic import Field, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from whatsit.domain.choices import Precision, Specificity
from whatsit.domain.errors import SettingError
from whatsit.domain.shipped import CAPTIONER, DEFAULT_DETECTOR, DEFAULT_ENCODER, DEFAULT_FINDER
from whatsit.domain.trap_regions import Region, read_region

_CHOICES = "device", "precision", "method", "specificity", "log_format"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="WHATSIT_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("whatsit"))
    cache: Path = Field(default_factory=lambda: platformdirs.user_cache_path("whatsit"))
    database_url: str | None = Field(default=None, repr=False)
    broker_url: str | None = Field(default=None, repr=False)
    store_url: str | None = Field(default=None, repr=False)
    url_roots: Annotated[tuple[str, ...], NoDecode] = Field(default=(), repr=False)
    token: str | None = Field(default=None, repr=False, pattern=r"^[!-~]+$")
    encoder: str = DEFAULT_ENCODER
    device: str = "auto"
    precision: Precision = "auto"
    batch_size: int | None = Field(default=None, ge=1, le=1024)
    lease_s: float = Field(default=45, ge=1, le=86_400)
    backlog: int = Field(default=256, ge=1)
    things: bool = True
    detector: str = DEFAULT_DETECTOR
    finder: str = DEFAULT_FINDER
    captions: bool = True
    captioner: Path = CAPTIONER
    method: Literal["whatsit", "paper"] = "whatsit"
    specificity: Specificity = "specific"
    region: Annotated[Region | None, NoDecode] = None
    memory: bool = True
    feedback: bool = False
    keep_gb: float | None = Field(default=None, gt=0, le=10**9)
    keep_images_gb: float | None = Field(default=None, ge=0)
    keep_images_days: float | None = Field(default=None, gt=0, le=36_500)
    keep_frames: int | None = Field(default=None, ge=1000, lt=2**63)
    keep_frames_days: float | None = Field(default=None, gt=0, le=36_500)
    log_format: Literal["text", "json"] = "text"

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Docker's --env-file and Windows' `set` leave quotes and line ends in a value."""
        plain = {name: _unquoted(x) if isinstance(x, str) else x for name, x in given.items()}
        choices = {name: plain[name].lower() for name in _CHOICES if name in plain}
        return {name: value for name, value in (plain | choices).items() if value != ""}

    @field_validator("home", "cache", "captioner")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return Path(os.path.expanduser(path)).absolute()

    @field_validator("database_url")
    @classmethod
    def _database(cls, url: str | None) -> str | None:
        if url is None:
            return None
        _check_url(url, "postgresql", "postgres", "postgresql+psycopg2", "sqlite")
        # Left alone, SQLAlchemy would choose psycopg 3.
        return re.sub(r"^postgres(ql)?:", "postgresql+psycopg2:", url)

    @field_validator("broker_url")
    @classmethod
    def _broker(cls, url: str | None) -> str | None:
        if url is not None:
            _check_url(url, "redis", "rediss", "amqp", "amqps")
            if url.startswith("redis") and not re.fullmatch(r"/?\d*", urlsplit(url).path):
                raise ValueError("a Redis URL's path is a database number, such as /0")
        return url

    @field_validator("url_roots", mode="before")
    @classmethod
    def _roots(cls, given: str | tuple[str, ...]) -> tuple[str, ...]:
        roots = (
            tuple(filter(None, map(str.strip, given.split(","))))
            if isinstance(given, str)
            else given
        )
        if not all("://" in root or os.path.isabs(root) for root in roots):
            raise ValueError("expected absolute folders or URLs, separated by commas")
        return roots

    @field_validator("region", mode="before")
    @classmethod
    def _region(cls, given: str | Region | None) -> Region | None:
        return read_region(given) if isinstance(given, str) else given

    @field_validator("device")
    @classmethod
    def _device(cls, name: str) -> str:
        if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", name):
            raise ValueError(f"expected auto, cpu, cuda or cuda:N, not {name!r}")
        return name


def _unquoted(text: str) -> str:
    return re.sub(r"""^(['"])(.*)\1$""", r"\2", text.strip())


def _check_url(url: str, *schemes: str) -> None:
    """The message leaves the URL out, since it may hold a password."""
    if not url.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise ValueError(f"expected a URL that starts with {schemes[0]}:// or {schemes[-1]}://")
    try:
        if (parts := urlsplit(url)).netloc.count("@") > 1:  # Libraries disagree on which counts.
            raise ValueError
        _ = parts.port
    except ValueError:
        raise ValueError("the host or port is malformed; percent-encode the password") from None


def load_settings(**overrides: Any) -> Settings:
    """Read the environment. An override of None is ignored."""
    try:
        return Settings(**{name: value for name, value in overrides.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise SettingError(f"WHATSIT_{str(first['loc'][0]).upper()} is wrong: {cause}") from None
