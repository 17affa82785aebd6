"""The language in which a request is answered."""

import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from puzzlewright.core.catalogue import Language, shipped_languages
from puzzlewright.core.words import speaking

_PREFERENCE = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")
_LONGEST_HEADER = 500


def preferences(header: str) -> list[str]:
    """The languages of an Accept-Language header, best first and without their regions."""
    parts = map(_PREFERENCE.fullmatch, header[:_LONGEST_HEADER].lower().split(","))
    weighted = [(part[1], float(part[2] or 1)) for part in parts if part]
    return [code for code, weight in sorted(weighted, key=lambda pair: -pair[1]) if weight]


class Speaking:
    """Middleware that speaks the operator's language, or else that of `?lang=` or the browser.

    Threads and workers take it up from the request that they serve.
    """

    def __init__(self, app: ASGIApp, fixed: Language | None) -> None:
        self._app = app
        offered = [fixed] if fixed else shipped_languages()
        self._offered = {language.code: language for language in offered}
        self._usual = offered[0]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(self._usual if scope["type"] == "lifespan" else self._suited(scope)):
            await self._app(scope, receive, send)

    def _suited(self, scope: Scope) -> Language:
        request = HTTPConnection(scope)
        accepted = preferences(request.headers.get("accept-language", ""))
        wanted = (request.query_params.get("lang"), *accepted)
        return next((self._offered[code] for code in wanted if code in self._offered), self._usual)
