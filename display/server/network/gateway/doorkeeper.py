"""In a public room, checks each request for the link's key before anything else sees it.

The page's own requests carry two cookies: the key, which the gateway sets, and the guest's pass,
which the page sets. The pass is how a guest who is in can reload the page after "New link".
"""

import asyncio
import html
import re
from collections import Counter
from functools import cache

from aiohttp import web

from controller.join_url import KEY_WANTED
from display.server.network.gateway.admission import PASS_DIGITS, Admission

MOST_REFUSALS = 20
"""In a burst, from one address. `FORGIVEN` of them are forgotten each second."""
FORGIVEN = 2
MOST_SUSPECTS = 100
"""When more addresses than this are being refused, all are slowed."""
SLOW_SECONDS = 0.25
# A browser that keeps no cookies asks for the page's files as a stranger. They hold nothing of
# the room, but they cost the laptop's uplink.
SPARE_FILES, SPARE_FILES_A_SECOND = 100, 10
_PLAIN_FILES = ("/static/", "/words/", "/faces/")

_FORM = """<!doctype html><html lang="{language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>{label}</title>
<style>body{{font:1.2rem/1.5 system-ui;background:#0d0b2b;color:#fff;max-width:22rem;
margin:15vh auto;padding:1rem}}input,button{{font:inherit;box-sizing:border-box;width:100%;
margin:.4rem 0;padding:.7rem;border:0;border-radius:.7rem}}button{{background:#ffc94a;color:#000}}
</style><p>{reason}</p><form action="./"><label>{label}<input name="key" required
autocapitalize="none" autocomplete="off" spellcheck="false"></label><button>{join}</button></form>
"""
_PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


class Doorkeeper:
    def __init__(self, room: str) -> None:
        self._home = f"/{room}"
        self._key_cookie, self._pass_cookie = f"key-{room}", f"in-{room}"
        self._refusals = Counter[str]()
        self._spare_files = SPARE_FILES

    def key_of(self, request: web.BaseRequest) -> str:
        """As a person may have typed it."""
        key = request.query.get("key") or request.cookies.get(self._key_cookie, "")
        return re.sub(r"[\s-]", "", key).lower()

    async def lets_through(
        self, request: web.BaseRequest, address: str, admission: Admission
    ) -> bool:
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        passes = bearer[:PASS_DIGITS], request.cookies.get(self._pass_cookie, "")
        if any(map(admission.is_pass, passes)):
            return True
        key = self.key_of(request)
        if key and (self._is_over_limit(address) or len(self._refusals) > MOST_SUSPECTS):
            await slow_down()
        if admission.is_key(key):
            return True
        # It goes no further than CONNECT, unless that names a client who is in.
        return request.path == "/mqtt" and key in admission.former_keys

    def spares_a_file(self, request: web.BaseRequest) -> bool:
        if not (self._spare_files and request.path.startswith(_PLAIN_FILES)):
            return False
        self._spare_files -= 1
        return True

    def refuse(self, request: web.BaseRequest, address: str, admission: Admission) -> web.Response:
        if self._is_over_limit(address):
            self._refusals[address] = MOST_REFUSALS + FORGIVEN
            return web.Response(status=429, text="Try again in a moment.", headers=_PRIVATE)
        self._refusals[address] += 1
        key = self.key_of(request)
        is_replaced = bool(key) and key in admission.former_keys
        reason = "replaced" if is_replaced else "wrong" if "key" in request.query else "wanted"
        return web.Response(
            status=410 if is_replaced else 403,
            text=_form(request.headers.get("Accept-Language", "")[:2].lower(), reason),
            content_type="text/html",
            headers=_PRIVATE | {"Content-Security-Policy": _POLICY, KEY_WANTED: "1"},
        )

    def hand_on_key(
        self, request: web.BaseRequest, response: web.Response, admission: Admission
    ) -> None:
        """So that what follows from this answer carries the key that the request had."""
        key = self.key_of(request)
        has_key = admission.is_key(key)
        response.headers["Cache-Control"] = "private, no-cache"
        response.headers["Referrer-Policy"] = "no-referrer"
        if response.headers.get("Location") == self._home:
            # It is relative, since a proxy may serve the board under a path.
            folder = ".." if request.path.count("/") > 1 else "."
            response.headers["Location"] = folder + self._home + f"?key={key}" * has_key
        elif request.path == self._home and has_key:
            # With no Path, a cookie is for the folder in which the browser sees the page.
            secure = "; Secure" * (request.headers.get("X-Forwarded-Proto") == "https")
            cookie = f"{self._key_cookie}={key}; HttpOnly; SameSite=Lax{secure}"
            response.headers["Set-Cookie"] = cookie

    def tick(self) -> None:
        self._refusals -= Counter(dict.fromkeys(self._refusals, FORGIVEN))
        self._spare_files = min(SPARE_FILES, self._spare_files + SPARE_FILES_A_SECOND)

    def _is_over_limit(self, address: str) -> bool:
        return self._refusals[address] >= MOST_REFUSALS


async def slow_down() -> None:
    """The right key waits too, or a guesser could tell it by its speed and skip the wait.

    It is never refused, because a guest may share an address with the guesser.
    """
    await asyncio.sleep(SLOW_SECONDS)


def _form(language: str, reason: str) -> str:
    from engine.language.bundled import ENGLISH, languages  # Babel is slow to import.

    return _form_in(language if language in languages() else ENGLISH, reason)


@cache
def _form_in(language: str, reason: str) -> str:
    from engine.language.bundled import surface

    words = surface(language, "internet")
    keys = {"reason": f"key_{reason}", "label": "key", "join": "join"}
    said = {name: html.escape(words.say(f"internet.{key}")) for name, key in keys.items()}
    return _FORM.format(language=language, **said)
