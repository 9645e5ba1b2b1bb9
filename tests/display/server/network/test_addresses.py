from ipaddress import IPv4Interface, IPv6Address

import pytest

from display.server.network.addresses import Addresses, named_host, rank
from engine.errors import SetupError

WIFI = ("wlan0", "192.168.1.20/24")
CABLE = ("eth0", "10.0.0.5/8")
DOCKER = ("docker0", "172.17.0.1/16")


def ranked(*interfaces, default=None, narrow=(), ipv6=()):
    found = [(name, IPv4Interface(address)) for name, address in interfaces]
    return rank(found, default, narrow, [(name, IPv6Address(address)) for name, address in ipv6])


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
    assert ranked(CABLE, ("eth1", "10.1.0.5/24"), default="10.1.0.5")[0].interface == "eth1"


@pytest.mark.parametrize("real", ["Wi-Fi", "WiFi 2", "WLAN", "Wireless Network Connection"])
def test_wifi_beats_a_vpn_with_a_plain_name_and_the_default_route(real):
    found = ("Ethernet 2", "10.8.0.2/24"), (real, "192.168.1.20/24")
    assert ranked(*found, default="10.8.0.2")[0].interface == real


def test_a_cable_beats_a_vpn_that_only_its_small_packets_give_away():
    found = ("Ethernet 2", "10.8.0.2/24"), ("Ethernet 3", "192.168.1.20/24")
    assert ranked(*found, default="10.8.0.2", narrow=["Ethernet 2"])[0].interface == "Ethernet 3"


def test_ipv6_is_named_only_where_there_is_no_real_ipv4():
    ipv6 = [("lo0", "::1"), ("utun0", "fd00::2"), ("en0", "fe80::1%en0"), ("en0", "2001:db8::7")]
    [only] = ranked(("en0", "192.0.0.2/32"), default="192.0.0.2", ipv6=ipv6)
    assert (only.host, only.is_lan) == ("2001:db8::7", True)
    assert [address.host for address in ranked(WIFI, ipv6=ipv6)] == ["192.168.1.20"]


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


def test_a_network_that_arrives_late_is_announced_once():
    network, shown = [], []
    addresses = Addresses(None, lambda: ranked(*network))
    addresses.on_change = lambda: shown.append(addresses.current.host)
    for arrival in ([], [WIFI], [], [DOCKER]):
        network += arrival
        addresses.refresh()
    assert shown == ["192.168.1.20"]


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
