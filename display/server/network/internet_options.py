"""`--public-url`, `--tunnel` and `--tunnel-command`, checked."""

import os
import shlex
import shutil
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from display.server.network.addresses import HOST_NAME, is_ip
from display.server.network.tunnel import cloudflared
from engine.errors import SetupError


@dataclass(frozen=True)
class InternetOptions:
    public_url: str | None = None
    tunnel: bool = False
    """Whether to open one at the start."""
    tunnel_command: tuple[str, ...] = ()
    """With none, a tunnel is cloudflared's."""


def internet_options(public_url: str | None, tunnel: bool, command: str | None) -> InternetOptions:
    url = None if public_url is None else parse_public_url(public_url)
    if command is not None:
        return InternetOptions(url, True, _parse_command(command))
    if tunnel and url:
        raise SetupError(
            "--tunnel takes its address from cloudflared. "
            "Leave out --public-url, or name your own tunnel with --tunnel-command."
        )
    if tunnel and not cloudflared.find():
        raise SetupError(f"--tunnel needs cloudflared. {how_to_get_cloudflared()}")
    return InternetOptions(url, tunnel)


def how_to_get_cloudflared() -> str:
    from engine.language.bundled import catalogue

    return " ".join(catalogue().render(step) for step in cloudflared.how_to_get())


def parse_public_url(text: str) -> str:
    """As a browser spells it, with no slash at the end."""
    wrong = SetupError("--public-url takes an https address, such as https://games.example.org.")
    try:
        parts = urlsplit(text.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise wrong from None
    if parts.scheme != "https" or not (HOST_NAME.fullmatch(host) or is_ip(host)) or port == 0:
        raise wrong
    if parts.query or parts.fragment or parts.username is not None:
        raise SetupError("--public-url takes the address alone. The board adds the room and key.")
    host = f"[{host}]" if ":" in host else host
    where = host if port in (None, 443) else f"{host}:{port}"
    return f"https://{where}{quote(parts.path.rstrip('/'), safe='/%')}"


def _parse_command(text: str) -> tuple[str, ...]:
    """It is split as a shell would, but no shell runs it."""
    try:
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        raise SetupError(f"--tunnel-command cannot be read ({str(error).lower()}).") from None
    if not words:
        raise SetupError("--tunnel-command is empty.")
    if not (program := shutil.which(os.path.expanduser(words[0]))):  # noqa: PTH111 (keeps ./)
        raise SetupError(f"--tunnel-command starts with {words[0]!r}, which is not a program here.")
    return program, *words[1:]
