import plistlib
from pathlib import Path
from types import SimpleNamespace

import pytest

from display.server.running import laptop_language as laptop


@pytest.fixture
def on(monkeypatch, tmp_path):
    """Stands in for a system, on which every language has a translation."""
    monkeypatch.setattr(laptop, "find_language", lambda name: name[:2] or None)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return lambda platform: monkeypatch.setattr(laptop, "sys", SimpleNamespace(platform=platform))


def test_linux_names_its_language_in_the_environment(on):
    on("linux")
    assert laptop.laptop_language({"LANGUAGE": "es:en", "LANG": "de_DE.UTF-8"}) == "es"
    assert laptop.laptop_language({"LC_ALL": "", "LC_MESSAGES": "fr_CA", "LANG": "de_DE"}) == "fr"
    assert laptop.laptop_language({}) is None


def test_windows_is_asked_for_its_language_whatever_the_environment_says(on, monkeypatch):
    on("win32")
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C07)
    monkeypatch.setattr(
        laptop, "ctypes", SimpleNamespace(windll=SimpleNamespace(kernel32=kernel32))
    )
    assert laptop.laptop_language({"LANG": "en_US"}) == "de"


def test_a_macs_preferences_are_read_if_they_can_be(on, tmp_path):
    on("darwin")
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["fr-CH", "en"]}, fmt=plistlib.FMT_BINARY))
    assert laptop.laptop_language({"LANG": "es_ES"}) == "fr"
    file.write_bytes(b"damaged")
    assert laptop.laptop_language({"LANG": "es_ES"}) == "es"


@pytest.mark.parametrize("name", ["C.UTF-8", "POSIX", "ja_JP", ""])
def test_a_language_with_no_translation_is_not_offered(monkeypatch, name):
    monkeypatch.setattr(laptop, "sys", SimpleNamespace(platform="linux"))
    assert laptop.laptop_language({"LANG": name}) is None
