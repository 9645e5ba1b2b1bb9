import sys

import pytest

from display.server.network.internet_options import internet_options, parse_public_url
from display.server.network.tunnel import cloudflared
from engine.errors import SetupError
from engine.language.bundled import catalogue


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" HTTPS://Games.Example:443/ ", "https://games.example"),
        ("https://games.example:8443/big hall/", "https://games.example:8443/big%20hall"),
        ("https://fête.example", "https://xn--fte-fma.example"),
        ("https://[2001:db8::1]", "https://[2001:db8::1]"),
    ],
)
def test_a_public_address_is_spelt_as_a_browser_would(typed, meant):
    assert parse_public_url(typed) == meant


@pytest.mark.parametrize(
    ("url", "tunnel", "command", "said"),
    [
        *((url, False, None, "an https address") for url in ["", "http://a", "a.b", "https://a:x"]),
        ("https://a/KWRT?key=k", False, None, "the address alone"),
        ("https://me:secret@a", False, None, "the address alone"),
        ("https://a", True, None, "Leave out --public-url"),
        (None, True, None, "needs cloudflared.*(winget|brew|https://github.com/cloudflare)"),
        (None, False, " ", "is empty"),
        (None, False, "ssh 'open", "no closing quotation"),
        (None, False, "no-such-tunnel {port}", "not a program"),
    ],
)
def test_a_mistake_is_named(monkeypatch, url, tunnel, command, said):
    monkeypatch.setattr(cloudflared, "find", lambda: None)
    with pytest.raises(SetupError, match=said):
        internet_options(url, tunnel, command)


def test_a_command_is_split_into_words_and_no_shell_sees_it():
    options = internet_options(None, False, f'"{sys.executable}" "two words" $HOME;{{port}}')
    assert options.tunnel_command == (sys.executable, "two words", "$HOME;{port}")


@pytest.mark.parametrize(
    ("system", "processor", "said"),
    [
        ("win32", "AMD64", "winget install Cloudflare.cloudflared"),
        ("darwin", "arm64", "/cloudflared-arm64.pkg"),
        ("linux", "x86_64", "sudo install cloudflared-linux-amd64 /usr/local/bin/cloudflared"),
        ("linux", "aarch64", "/cloudflared-linux-arm64"),
    ],
)
def test_each_system_is_told_how_to_get_cloudflared(monkeypatch, system, processor, said):
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    steps = cloudflared.how_to_get(system, processor)
    assert said in " ".join(map(catalogue().render, steps))
