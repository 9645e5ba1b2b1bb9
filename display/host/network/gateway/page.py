"""The phone page, from a table made at start. No request ever touches the file system."""

import gzip
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

import controller

WEB_FOLDER = Path(controller.__file__).parent / "web"
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
ANY_ROOM = re.compile(r"/([A-Za-z]{4}/?)?")
PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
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
        self._files = {}
        for path in folder.rglob("*"):
            name = path.relative_to(folder).as_posix()
            if name == "index.html":
                self._files[self._home] = _load(path, "text/html")
            elif path.suffix in STATIC_TYPES and path.is_file():
                self._files[f"/static/{name}"] = _load(path, STATIC_TYPES[path.suffix])

    def respond(self, request: web.BaseRequest) -> web.Response:
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=405, headers={"Allow": "GET, HEAD"})
        if file := self._files.get(request.path):
            return _send(file, request)
        if request.path != self._home and ANY_ROOM.fullmatch(request.path):
            return web.Response(status=302, headers={"Location": self._home})
        return web.Response(status=404, text="Nothing here. Scan the code on the TV.")


def _load(path: Path, content_type: str) -> File:
    plain = path.read_bytes()
    return File(content_type, plain, gzip.compress(plain), f'W/"{zlib.crc32(plain):x}"')


def _send(file: File, request: web.BaseRequest) -> web.Response:
    headers = {
        "Content-Type": f"{file.content_type}; charset=utf-8",
        "Cache-Control": "no-cache",
        "ETag": file.etag,
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }
    if file.content_type in ("text/html", "image/svg+xml"):
        # Older Safaris do not count ws: as 'self'. A policy cannot name an IPv6 address.
        host = request.headers.get("Host", "")
        socket = f"ws://{host}" if PLAIN_HOST.fullmatch(host) else "ws:"
        headers["Content-Security-Policy"] = POLICY.format(socket=socket)
    if file.etag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)
