"""Serves the photo that the TV is showing. The gateway is given no other, so it can leak none."""

import asyncio
from contextlib import suppress

from aiohttp import web

from display.server.network.gateway.photo_copies import PhotoCopies

FOLDER = "/photos/"
PATIENCE_SECONDS = 3.0
"""The state names a photo a moment before the board has made its copies."""
_TYPES = {b"\xff": "image/jpeg", b"R": "image/webp", b"\x89": "image/png"}
"""By the file's first byte."""
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class PhotoOnShow:
    def __init__(self) -> None:
        self._copies: PhotoCopies | None = None
        self._changed = asyncio.Event()

    def show(self, copies: PhotoCopies | None) -> None:
        self._copies = copies
        self._changed.set()
        self._changed = asyncio.Event()

    async def respond(self, request: web.BaseRequest) -> web.Response:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (self._copies and request.path == f"/{self._copies.address}"):
                    await self._changed.wait()
                body = self._copies.large if "large" in request.query else self._copies.small
                return web.Response(body=body, content_type=_TYPES[body[:1]], headers=_HEADERS)
        return web.Response(status=404, headers=_HEADERS)
