"""Who is behind a connection that comes from our own proxy."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from aiohttp import web


def is_from_this_machine(request: web.BaseRequest) -> bool:
    """A proxy runs here, or arrives by a tunnel that ends here. This gives it no other trust."""
    own = request.get_extra_info("sockname") or [None]
    peer = request.remote or ""
    return peer == own[0] or peer.removeprefix("::ffff:").startswith("127.")


def forwarded_address(request: web.BaseRequest) -> str | None:
    """The proxy adds the last one. Any before it are whatever the visitor chose to send."""
    last = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2]
    try:
        address = ip_address(last.strip())
    except ValueError:
        return None
    if isinstance(address, IPv6Address):  # One household has a whole /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
