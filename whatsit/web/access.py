"""Who may call a route. This is decided before any of a frame's body is read."""

from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from whatsit.domain.tokens import ANYONE, Scope, Token
from whatsit.storage.database import Database
from whatsit.storage.operations.tokens import find_token, uses_tokens

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def find_tokens(database: Database, secrets: Sequence[str | None]) -> list[Token | None]:
    """Nothing is kept from one call to the next, so a token stops working when it is revoked."""
    with database.read() as db:
        if not uses_tokens(db):
            return [ANYONE] * len(secrets)
        found = {secret: find_token(db, secret) for secret in set(secrets) if secret}
    return [found.get(secret or "") for secret in secrets]


def needs(scope: Scope) -> Any:
    """The dependency gives the caller's token, or `ANYONE` while there are no tokens."""

    async def check(request: Request, bearer: Bearer) -> Token:
        token: Token | None = await request.app.state.find_token(bearer and bearer.credentials)
        if token is ANYONE:
            _check_is_local(request)
            return ANYONE
        if not token:
            cause = "the token is unknown or revoked" if bearer else "a token is needed"
            challenge = {"WWW-Authenticate": "Bearer"}
            raise HTTPException(401, f"{cause}; see `whatsit tokens`", challenge)
        if scope not in token.scopes:
            raise HTTPException(403, f"this needs a token with the scope {scope}")
        return token

    return Depends(check)


async def _sender(source: str, token: Annotated[Token, needs(Scope.SEND)]) -> Token:
    if not token.may_send_as(source):
        raise HTTPException(403, f"this token may send only as {', '.join(token.sources)}")
    return token


SendersToken = Annotated[Token, Depends(_sender)]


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
