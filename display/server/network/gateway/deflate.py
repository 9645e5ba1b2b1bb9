"""Compressing what a guest is sent (permessage-deflate, RFC 7692).

Each guest's compressor remembers what it has sent. A state differs little from the last, so it
shrinks to a few dozen bytes, and the guest still receives whole JSON.
"""

import re
import zlib

from aiohttp import web

# 16 KB holds a state, a guest's `you` and the state before. A compressor then takes about 80 KB.
WINDOW_BITS, MEMORY_LEVEL = 14, 5
_ENDING = b"\x00\x00\xff\xff"
_BROKEN_SAFARI = re.compile(r"Version/15\.[0-3]\b| OS 15_[0-3]\b")


def can_inflate(request: web.BaseRequest) -> bool:
    """Safari 15.0 to 15.3 offers compression, and then drops the connection."""
    return not _BROKEN_SAFARI.search(request.headers.get("User-Agent", ""))


class Deflater:
    def __init__(self, agreed: web.WebSocketResponse) -> None:
        bits = min(int(agreed.compress), WINDOW_BITS)
        self._stream = zlib.compressobj(wbits=-bits, memLevel=MEMORY_LEVEL)
        forgets = "server_no_context_takeover" in agreed.headers["Sec-WebSocket-Extensions"]
        self._flush = zlib.Z_FULL_FLUSH if forgets else zlib.Z_SYNC_FLUSH

    def pack(self, message: bytes) -> bytes:
        packed = self._stream.compress(message) + self._stream.flush(self._flush)
        return packed.removesuffix(_ENDING)
