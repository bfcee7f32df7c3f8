"""Who may call a route. This is decided before any of a frame's body is read."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from fastapi.dependencies.models import Dependant
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from whatsit.domain.tokens import ANYONE, Scope, Token

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _token(request: Request, bearer: Bearer) -> Token:
    """Return the caller's token, or `ANYONE` while there are no tokens."""
    token: Token | None = await request.app.state.find_token(bearer and bearer.credentials)
    if token is ANYONE:
        _check_is_local(request)
    if not token:
        cause = "the token is unknown or revoked" if bearer else "a token is needed"
        raise HTTPException(401, f"{cause}; see `whatsit tokens`", {"WWW-Authenticate": "Bearer"})
    return token


def _needs(scope: Scope) -> Any:
    """A token that is limited to sources is refused, unless the route keeps to those sources.

    A route says that it does by taking `Reader` or `SendersToken`, or a parameter built on them.
    """

    async def check(request: Request, token: Annotated[Token, Depends(_token)]) -> Token:
        if scope not in token.scopes:
            raise HTTPException(403, f"this needs a token with the scope {scope}")
        if token.sources and not _keeps_to_sources(request.scope["route"].dependant):
            raise HTTPException(403, "this covers all sources, so it needs a token for all")
        return token

    return Depends(check)


READ, ADMIN = [_needs(Scope.READ)], [_needs(Scope.ADMIN)]  # For a route's `dependencies`.


def check_source(token: Token, source: str, action: str) -> None:
    if not token.may_use(source):
        raise HTTPException(403, f"this token may {action} {', '.join(token.sources)}")


async def _sender(source: str, token: Annotated[Token, _needs(Scope.SEND)]) -> Token:
    check_source(token, source, "send only as")
    return token


async def _reader(token: Annotated[Token, _needs(Scope.READ)]) -> Token:
    return token


def _keeps_to_sources(dependant: Dependant) -> bool:
    is_one = dependant.call in (_sender, _reader)
    return is_one or any(map(_keeps_to_sources, dependant.dependencies))


SendersToken = Annotated[Token, Depends(_sender)]
Reader = Annotated[Token, Depends(_reader)]  # The route must give only what the token `may_use`.


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _check_is_local(request: Request) -> None:
    """Any web page can make its visitor's browser call loopback, though never with a token.

    The page then shows in `Origin`, or in `Host` if it has pointed its own name at this machine.
    """
    if not is_loopback(request.url.hostname or ""):
        raise HTTPException(403, "with no tokens, only localhost is served; see `whatsit tokens`")
    own = f"{request.url.scheme}://{request.url.netloc}"
    site = request.headers.get("Sec-Fetch-Site", "none")
    if request.headers.get("Origin", own) != own or site not in ("none", "same-origin"):
        raise HTTPException(403, "a page on another site may not call this")
