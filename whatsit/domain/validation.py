"""Options from flags or a file, checked against a model, with an error that a person can use."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError

from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.text import checked_name, without_controls

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)


def checked(model: type[Model], fields: dict[str, Any], file: str = "") -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:  # Its own message would quote the value, password and all.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        parts = [str(part + 1 if isinstance(part, int) else part) for part in first["loc"]]
        key = " ".join(parts if file else [p for p in parts if not p.isdecimal()][-1:])
        cause = first["msg"].removeprefix("Value error, ")
        cause = "there is no such key" if first["type"] == "extra_forbidden" else cause
        raise SettingError(": ".join(filter(None, [file, key, cause]))) from None
    except InputError as error:
        raise SettingError(": ".join(filter(None, [file, str(error)]))) from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise SettingError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError:
        raise SettingError(f"{path} is not UTF-8; save it as that") from None
    except RecursionError:
        raise SettingError(f"{path} is nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        raise SettingError(f"{path} is not valid TOML: {error}") from None


def listed(given: Any) -> Any:
    """For a `BeforeValidator`: a single value stands for a list of one."""
    return [given] if isinstance(given, str | dict) else given


OneOrMore = Annotated[list[T], BeforeValidator(listed)]


def _name(text: str) -> str:
    try:
        return checked_name("it", text)
    except InputError as error:
        raise ValueError(str(error)) from None


Name = Annotated[str, AfterValidator(_name)]  # `checked_name`, for a model's field.
OneLine = Annotated[str, AfterValidator(lambda text: _name(without_controls(text)))]
