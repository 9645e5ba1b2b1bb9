import pytest

from display.server.network.tunnel import output
from display.server.network.tunnel.output import QuickTunnelOutput, TunnelOutput
from tests.display.server.network.tunnel.stand_in import CONNECTED, LOST, OPENING

ADDRESS = "https://odd-word-pair.trycloudflare.com"


@pytest.fixture
def quick():
    heard = QuickTunnelOutput()
    for line in OPENING.format(name="odd-word-pair").splitlines():
        heard.hear(line, 1)
    return heard


def test_a_quick_tunnels_address_is_given_once_it_is_connected_and_its_name_has_spread(quick):
    assert quick.address(5) is None
    quick.hear(CONNECTED, 2)
    assert (quick.address(2), quick.address(1 + output.DNS_SECONDS)) == (None, ADDRESS)


def test_it_is_down_while_it_retries_and_hopeless_after_two_minutes(quick):
    quick.hear(LOST, 10)
    quick.hear(LOST, 100)
    assert (quick.address(100), quick.is_hopeless(100), quick.is_hopeless(131)) == (None, 0, 1)
    quick.hear(CONNECTED, 110)
    assert (quick.address(110), quick.is_hopeless(999)) == (ADDRESS, False)


def test_a_version_with_other_words_still_gives_its_address(quick):
    assert quick.address(1 + output.UNSAID_SECONDS) == ADDRESS


def test_the_service_that_could_not_be_reached_is_no_address():
    heard = QuickTunnelOutput()
    heard.hear('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"', 0)
    assert heard.address(99) is None


@pytest.mark.parametrize(
    ("line", "address"),
    [
        ("your url is: https://a.example.\r\n", "https://a.example"),
        ("\x1b[32mhttps://a.example:8443/\x1b[0m", "https://a.example:8443"),
        ('{"url":"https://a.example/t/1","addr":"http://localhost"}', "https://a.example/t/1"),
    ],
)
def test_another_programs_address_is_the_first_that_it_prints(line, address):
    heard = TunnelOutput()
    for each in ["forwarding to http://localhost:8484", line, "see https://help.example"]:
        heard.hear(each, 0)
    assert heard.address(0) == address


def test_an_address_that_was_given_wins_once_the_program_has_stayed_up():
    heard = TunnelOutput("https://mine.example")
    heard.hear("https://theirs.example", 0)
    assert (heard.address(0), heard.address(2)) == (None, "https://mine.example")


def test_what_the_host_is_told_holds_no_key_and_nothing_that_a_terminal_obeys():
    heard = TunnelOutput()
    heard.hear("2025-01-31T20:00:00Z ERR \x1b[2Jfailed\x07 dest=/KWRT?key=k7m2pq9xab type=ws\n", 0)
    heard.hear("\n", 0)
    assert heard.last_words == "failed dest=/KWRT type=ws"
