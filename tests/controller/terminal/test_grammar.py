import pytest
from hypothesis import given
from hypothesis import strategies as st

from controller.terminal.grammar import VERBS, parse
from controller.terminal.snapshot import Snapshot
from engine.errors import SetupError

STATE = {
    "alphabet": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "vowels": "AEIOU",
    "players": [{"id": "p1", "name": "Ann"}, {"id": "p2", "name": "Uncle Bo"}],
}
YOU = {
    "menu": {
        "guests": [{"id": "p7", "name": "Dee", "seat": None, "connected": True}],
        "claims": [{"player": "p7", "name": "Dee", "code": "47"}],
    }
}
NOW = Snapshot.of(STATE, YOU)


@pytest.mark.parametrize(
    ("line", "kind", "fields"),
    [
        ("  SPIN ", "spin", {}),
        ("call T", "call", {"letter": "T"}),
        ("t", "call", {"letter": "t"}),
        ("e", "buy", {"letter": "e"}),
        ("é", "buy", {"letter": "é"}),
        ("ж", "call", {"letter": "ж"}),
        ("solve pass the salt", "solve", {"text": "pass the salt"}),
        ("free spin", "free_spin", {}),
        ("free_spin", "free_spin", {}),
        ("call time", "call_time", {}),
        ("skip-puzzle", "skip_puzzle", {}),
        ("react Heart", "react", {"reaction": "heart"}),
        ("sit", "sit", {}),
        ("sit 2", "sit", {"seat": 1}),
        ("join", "join", {}),
        ("add bot", "add_bot", {"level": "medium"}),
        ("add seat Gran Pat", "add_seat", {"name": "Gran Pat"}),
        ("adjust uncle bo -1,500", "adjust", {"seat": 1, "amount": -1500}),
        ("adjust Ann $1.500", "adjust", {"seat": 0, "amount": 1500}),
        ("adjust dee 50", "adjust", {"player": "p7", "amount": 50}),
        ("rename Uncle Bo to Bo", "rename", {"player": "p2", "name": "Bo"}),
        ("remove dee", "remove", {"player": "p7"}),
        ("make host dee", "make_host", {"player": "p7"}),
        ("approve dee", "approve", {"player": "p7"}),
        ("approve 47", "approve", {"player": "p7", "code": "47"}),
        ("pick t", "pick", {"letter": "t"}),
        ("settings rules show", "settings", {"rules": "show"}),
        ("settings turn-seconds 0", "settings", {"turn_seconds": 0}),
        ("settings teams off", "settings", {"teams": 0}),
        ("settings locked on", "settings", {"locked": True}),
        ("settings packs kids, holidays", "settings", {"packs": ["kids", "holidays"]}),
        ('{"type": "call", "letter": "T", "id": "x"}', "call", {"letter": "T", "id": "x"}),
    ],
)
def test_a_line_spells_its_command(line, kind, fields):
    assert parse(line, NOW) == {"type": kind, **fields}


def test_a_vowel_alone_is_called_where_letters_are_called():
    letter = {"name": "letter", "kind": "letter", "letters": "DEF"}
    moves = [{"type": "call", "label": "", "input": letter}, {"type": "pass", "label": ""}]
    assert parse("e", Snapshot.of(STATE | {"moves": moves}, YOU))["type"] == "call"


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("spinn", "Type help"),
        ("call", "call LETTER"),
        ("end of the road", "Write it as: end"),
        ("adjust Ann lots", "not a whole number"),
        ("adjust Ann 1,5", "not a whole number"),
        ("adjust Zed 5", "No seat"),
        ("rename Ann", "NAME to NEW"),
        ("settings colour red", "rules, rounds"),
        ("settings locked maybe", "on or off"),
        ("{oops", "not JSON"),
        ('{"letter": "T"}', "type"),
    ],
)
def test_a_bad_line_is_told_how_to_be_right(line, advice):
    with pytest.raises(SetupError, match=advice):
        parse(line, NOW)


@given(st.sampled_from(["", "{", *VERBS]), st.text())
def test_any_line_is_a_command_or_a_clear_refusal(verb, text):
    try:
        assert isinstance(parse(f"{verb} {text}", NOW)["type"], str)
    except SetupError as error:
        assert str(error)
