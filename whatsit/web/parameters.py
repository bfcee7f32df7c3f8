"""Refusing the query parameters and JSON fields that a route would otherwise ignore."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any, get_args, get_origin

from fastapi import Request, params
from fastapi.dependencies.utils import get_flat_params
from fastapi.routing import APIRoute
from pydantic import BaseModel

from whatsit.domain.errors import InputError

_parameters: dict[Callable[..., Any], dict[str, Any]] = {}  # Each endpoint's, with their types.


async def refuse_unknown(request: Request) -> None:
    """A dependency, which reads what is known from the route's own signature."""
    route, query = request.scope["route"], request.query_params
    check_known(query, known := _parameters_of(route), "parameter")
    for name in query:
        if len(query.getlist(name)) > 1 and get_origin(known[name]) is not list:
            raise InputError(f"{name}: this parameter takes one value, and was given several")
    if route.body_field:
        with suppress(ValueError, RecursionError):  # FastAPI refuses a body that is not JSON.
            _check_fields(await request.json(), route.body_field.field_info.annotation)


def check_known(given: Iterable[str], known: Collection[str], noun: str) -> None:
    for name in given:
        if name not in known:
            choices = ", ".join(sorted(known)) or "none"
            raise InputError(f"{name[:60]}: there is no such {noun}; this takes {choices}")


def _parameters_of(route: APIRoute) -> dict[str, Any]:
    if route.endpoint not in _parameters:
        _parameters[route.endpoint] = {
            each.alias: each.field_info.annotation
            for each in get_flat_params(route.dependant)
            if not isinstance(each.field_info, params.Path | params.Header | params.Cookie)
        }
    return _parameters[route.endpoint]


def _check_fields(given: Any, wanted: Any) -> None:
    """A null is let through, since nothing is lost with it and a later client may send one."""
    if isinstance(given, list) and get_origin(wanted) is list:
        for each in given:
            _check_fields(each, get_args(wanted)[0])
    elif isinstance(given, dict) and isinstance(wanted, type) and issubclass(wanted, BaseModel):
        for name in (name for name, value in given.items() if value is not None):
            check_known([name], wanted.model_fields, "field")
            _check_fields(given[name], wanted.model_fields[name].annotation)
