"""Where a broker is, and how to log in to it."""

import ssl
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import unquote, urlsplit

from engine.errors import SetupError

DEFAULT_PORTS = {"mqtt": 1883, "mqtts": 8883, "ws": 80, "wss": 443}


@dataclass(frozen=True)
class Endpoint:
    """Safe to print: neither `str` nor `repr` shows the password or the key."""

    scheme: str
    host: str
    port: int
    path: str = ""
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    key: str | None = field(default=None, repr=False)
    """That of a public room's link."""

    @classmethod
    def parse(cls, url: str) -> Self:
        """Read `mqtt[s]://[USER:PASS@]HOST[:PORT]` or `ws[s]://HOST[:PORT]/PATH`."""
        # No message quotes the URL: in a malformed one, any part may be the password.
        try:
            parts = urlsplit(url)
            port = parts.port
            (parts.hostname or "").encode("idna")
        except ValueError:
            raise SetupError(
                "The broker's URL has a bad host or port. "
                "In a password, write / as %2F, ? as %3F and # as %23."
            ) from None
        if parts.scheme not in DEFAULT_PORTS or not parts.hostname or port == 0:
            raise SetupError("A broker's URL looks like mqtt://HOST:PORT or mqtts://HOST:PORT.")
        if "@" in parts.path + parts.query + parts.fragment:
            raise SetupError("In the broker's password, write / as %2F, ? as %3F and # as %23.")
        return cls(
            parts.scheme,
            parts.hostname,
            port or DEFAULT_PORTS[parts.scheme],
            parts.path,
            unquote(parts.username) if parts.username else None,
            None if parts.password is None else unquote(parts.password),
        )

    def tls(self) -> ssl.SSLContext | None:
        """Verifies the certificate and the host name, against SSL_CERT_FILE if that is set."""
        return ssl.create_default_context() if self.scheme in ("mqtts", "wss") else None

    @property
    def is_websocket(self) -> bool:
        return self.scheme in ("ws", "wss")

    def __str__(self) -> str:
        return f"{self.scheme}://{authority(self.host, self.port)}{self.path}"


def authority(host: str, port: int) -> str:
    """`HOST:PORT` as a URL spells it."""
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
