import os
from unittest.mock import patch

import pytest

from display.cli.main import app
from display.cli.play import PIN_VARIABLE
from display.server.running import room_setup
from engine.errors import SetupError


def options(line):
    with patch("display.cli.play.run_board") as run_board:
        app(line.split(), standalone_mode=False)
    return run_board.call_args.args[0]


def setup_for(line):
    return room_setup.make_setup(options(line))[0]


@pytest.mark.parametrize(
    ("line", "rules", "rounds"),
    [
        ("", "classic", 5),
        ("--rules everyone", "everyone", 5),
        ("--kiosk", "everyone", 3),
        ("--kiosk --rounds 2", "everyone", 2),
        ("--kiosk --rules classic", "classic", 5),
    ],
)
def test_a_kiosk_plays_a_short_game_for_everyone_unless_told_otherwise(line, rules, rounds):
    setup = setup_for(line)
    assert (setup.settings.rules, setup.settings.rounds) == (rules, rounds)
    assert setup.kiosk == setup.demo == ("--kiosk" in line)


@pytest.mark.parametrize(
    ("line", "variable", "pin"),
    [
        ("--kiosk", "", None),
        ("--kiosk", "0042", "0042"),
        ("--kiosk --pin 7777", "0042", "7777"),
        ("", "nonsense", None),
    ],
)
def test_the_pin_can_come_from_the_environment_and_goes_no_further(
    monkeypatch, line, variable, pin
):
    monkeypatch.setenv(PIN_VARIABLE, variable)
    found = options(line)
    assert (found.pin, PIN_VARIABLE in os.environ, "pin" in repr(found)) == (pin, False, False)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--pin 1234", "only for --kiosk"),
        ("--kiosk --pin 123", "--pin must be 4 to 12 digits"),
        ("--kiosk --pin ١٢٣٤", "--pin must be"),
        ("--kiosk", f"{PIN_VARIABLE} must be"),
    ],
)
def test_a_bad_pin_is_named(monkeypatch, line, cause):
    monkeypatch.setenv(PIN_VARIABLE, "secret")
    with pytest.raises(SetupError, match=cause):
        options(line)


@pytest.mark.parametrize(
    ("line", "language"),
    [("", "fr"), ("--puzzles kids", "fr"), ("--language de", None), ("--ui-language en", None)],
)
def test_the_laptops_language_is_offered_unless_one_was_named(monkeypatch, line, language):
    monkeypatch.setattr(room_setup, "laptop_language", lambda: "fr")
    assert setup_for(line).laptop_language == language
