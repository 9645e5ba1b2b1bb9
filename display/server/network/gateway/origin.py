"""Keeping other websites' pages off the socket."""

from ipaddress import ip_address
from urllib.parse import urlsplit

# Nobody can register a name under these, so they cannot be a website's.
LOCAL_SUFFIXES = (
    ".local",
    ".localhost",
    ".localdomain",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
    ".test",
)


def is_public_page(origin: str | None, public_url: str | None) -> bool:
    """A proxy may not pass Host on, so the public address is compared instead."""
    if not (origin and public_url):
        return False
    try:
        page, ours = urlsplit(origin), urlsplit(public_url)
        same_port = (page.port or 443) == (ours.port or 443)
    except ValueError:
        return False
    return same_port and (page.scheme, page.hostname) == (ours.scheme, ours.hostname)


def is_own_page(origin: str | None, host: str, own_name: str | None) -> bool:
    """Whether a request with these Origin and Host headers may open the socket.

    Browsers always send Origin. That it matches Host is not enough, because a website can point
    its own name at this machine, so the name must also be one that no website could have.
    """
    if origin is None:
        return True
    try:
        page, target = urlsplit(origin), urlsplit(f"//{host}")
        if (page.hostname, page.port or 80) != (target.hostname, target.port or 80):
            return False
    except ValueError:
        return False
    name = (page.hostname or "").removesuffix(".")
    if not name:
        return False
    if "." not in name or name.endswith(LOCAL_SUFFIXES) or name == (own_name or "").lower():
        return True
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
