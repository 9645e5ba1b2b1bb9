"""The phone page and its words. A request only chooses among them, and never names a file."""

import gzip
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from aiohttp import web

import controller
from assets.faces import face_svg

WEB_FOLDER = Path(controller.__file__).parent / "web"
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css"}
ANY_ROOM = re.compile(r"/([A-Za-z]{4}/?)?")
WORDS = re.compile(r"/words/([A-Za-z-]+)/([a-z]+)\.json")
FACE = re.compile(r"/faces/([0-9]{1,4})\.svg")
LANGUAGE = re.compile(rb'"language":"([A-Za-z-]+)"')
PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
MARGIN = re.compile(rb"^[ \t]*(//.*|/\*(?s:.*?)\*/)?|/\*\* @.*?\*/ ", re.MULTILINE)
"""A line's indentation, any comment that starts the line, and a type within it."""
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@dataclass(frozen=True)
class File:
    content_type: str
    plain: bytes
    gzipped: bytes
    etag: str


class Page:
    def __init__(self, room: str, folder: Path = WEB_FOLDER) -> None:
        self._home = f"/{room}"
        self._index = (folder / "index.html").read_text(encoding="utf-8")
        self._files = {
            f"/static/{path.relative_to(folder).as_posix()}": _file(_trimmed(path), kind)
            for path in folder.rglob("*")
            if (kind := STATIC_TYPES.get(path.suffix)) and path.is_file()
        }

    def respond(self, request: web.BaseRequest, retained: Iterable[bytes] = ()) -> web.Response:
        """`retained` holds the room's latest state, for its language."""
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=405, headers={"Allow": "GET, HEAD"})
        file = self._files.get(request.path) or _face(request.path)
        if file := file or self._translated(request, retained):
            return _send(file, request)
        if ANY_ROOM.fullmatch(request.path):
            return web.Response(status=302, headers={"Location": self._home})
        return web.Response(status=404, text="Nothing here. Scan the code on the TV.")

    def _translated(self, request: web.BaseRequest, retained: Iterable[bytes]) -> File | None:
        from display.server.network.gateway import page_words

        if request.path == self._home:
            named = LANGUAGE.search(b"".join(retained))
            language = page_words.known_language(named[1].decode() if named else "")
            return _file(page_words.index(self._index, language), "text/html; charset=utf-8")
        asked = WORDS.fullmatch(request.path)
        if asked and asked[2] in page_words.known_surfaces():
            words = page_words.as_json(page_words.known_language(asked[1]), asked[2])
            return _file(words, "application/json")
        return None


def _face(path: str) -> File | None:
    asked = FACE.fullmatch(path)
    try:
        return _file(face_svg(int(asked[1])), "image/svg+xml") if asked else None
    except ValueError:
        return None


def _trimmed(path: Path) -> bytes:
    """A sixth of a first visit would be comments. Line numbers stay, for a browser's errors."""
    return MARGIN.sub(lambda found: b"\n" * found[0].count(b"\n"), path.read_bytes())


@cache
def _file(plain: bytes, content_type: str) -> File:
    return File(content_type, plain, gzip.compress(plain), f'W/"{zlib.crc32(plain):x}"')


def _send(file: File, request: web.BaseRequest) -> web.Response:
    headers = {
        "Content-Type": file.content_type,
        "Cache-Control": "no-cache",
        "ETag": file.etag,
    }
    if file.content_type != "text/javascript":  # A module's type is always checked.
        headers["X-Content-Type-Options"] = "nosniff"
    if file.content_type.startswith(("text/html", "image/svg+xml")):
        # Older Safaris do not count ws: as 'self'. A policy cannot name an IPv6 address.
        host = request.headers.get("Host", "")
        socket = f"ws://{host} wss://{host}" if PLAIN_HOST.fullmatch(host) else "ws: wss:"
        headers["Content-Security-Policy"] = POLICY.format(socket=socket)
        headers["Referrer-Policy"] = "same-origin"
    if file.etag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)
