from ipaddress import IPv4Interface

import pytest

from display.host.network.addresses import Addresses, named_host, rank
from engine.errors import SetupError

WIFI = ("wlan0", "192.168.1.20/24")
CABLE = ("eth0", "10.0.0.5/8")
DOCKER = ("docker0", "172.17.0.1/16")


def ranked(*interfaces, default=None):
    return rank([(name, IPv4Interface(address)) for name, address in interfaces], default)


def test_loopback_and_link_local_addresses_are_dropped():
    assert ranked(("lo", "127.0.0.1/8"), ("eth0", "169.254.3.4/16")) == []


@pytest.mark.parametrize(
    "name", ["docker0", "br-1a2b", "vEthernet (WSL)", "VirtualBox Host-Only Network", "bridge100"]
)
def test_a_virtual_network_comes_after_a_real_one(name):
    assert ranked((name, "172.17.0.1/16"), WIFI)[0].interface == "wlan0"


@pytest.mark.parametrize(
    "vpn", [("tun0", "10.8.0.2/24"), ("utun3", "10.8.0.2/24"), ("office", "10.8.0.2/32")]
)
def test_a_vpn_comes_last_even_when_it_holds_the_default_route(vpn):
    assert ranked(vpn, WIFI, default="10.8.0.2")[0].interface == "wlan0"


def test_among_real_networks_the_default_route_wins():
    assert ranked(CABLE, WIFI, default="192.168.1.20")[0].interface == "wlan0"


def test_a_bridge_with_the_default_route_is_the_real_network():
    assert ranked(("vEthernet (External)", "10.0.0.5/8"), default="10.0.0.5")[0].is_lan


def test_a_campus_address_need_not_be_private():
    assert ranked(DOCKER, ("en0", "203.0.113.7/24"))[0].host == "203.0.113.7"


def test_the_address_follows_a_change_of_network():
    network = [WIFI]
    addresses = Addresses(None, lambda: ranked(*network))
    network.clear()
    addresses.refresh()
    addresses.pick_next()
    assert (addresses.current.host, addresses.has_network) == ("127.0.0.1", False)
    network.append(CABLE)
    addresses.refresh()
    assert (addresses.current.host, addresses.has_network) == ("10.0.0.5", True)


def test_the_hosts_pick_cycles_and_outlasts_a_refresh():
    addresses = Addresses(None, lambda: ranked(DOCKER, WIFI))
    addresses.pick_next()
    addresses.refresh()
    assert addresses.current.interface == "docker0"
    addresses.pick_next()
    assert addresses.current.interface == "wlan0"


def test_docker_alone_is_no_network_unless_the_host_picks_it():
    addresses = Addresses(None, lambda: ranked(DOCKER))
    assert not addresses.has_network
    addresses.pick_next()
    assert addresses.has_network


@pytest.mark.parametrize(
    ("bind", "address", "named"),
    [
        (None, None, None),
        ("0.0.0.0", None, None),
        ("10.0.0.5", None, "10.0.0.5"),
        ("10.0.0.5", "tv.local", "tv.local"),
        (None, "[fd00::1]", "fd00::1"),
    ],
)
def test_address_then_bind_settle_what_the_code_names(bind, address, named):
    assert named_host(bind, address) == named


@pytest.mark.parametrize("address", ["http://tv", "tv:80", "two words"])
def test_an_address_must_be_a_bare_host(address):
    with pytest.raises(SetupError, match="--address"):
        named_host(None, address)
