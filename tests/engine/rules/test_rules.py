from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine import CLASSIC, CUTTHROAT, SHOW, SetupError, house_rules
from engine.rules.extras import EXTRAS
from engine.rules.wedge import Prize
from tests.support.paths import ROOT

HERE = Path(__file__).parent


def kinds(rules):
    return Counter(wedge.kind for wedge in rules.wedges)


def test_the_classic_disk_is_numbered_0_to_24():
    assert kinds(CLASSIC) == {"points": 23, "bankrupt": 1, "lose_turn": 1}
    values = sorted(wedge.value for wedge in CLASSIC.wedges if wedge.value)
    assert values == [number * 100 for number in range(1, 25) if number != 13]


def test_the_dollar_disks_have_24_wedges():
    assert kinds(CUTTHROAT) == {"points": 21, "bankrupt": 2, "lose_turn": 1}
    assert kinds(SHOW) == {"points": 18, "bankrupt": 2, "lose_turn": 1, "free_spin": 1, "prize": 2}


@pytest.mark.parametrize("extra", EXTRAS)
def test_each_extra_switches_on_and_off(extra):
    assert house_rules(f"extras.{extra} = true", "classic") != CLASSIC
    assert house_rules(f"extras.{extra} = false", "classic") == CLASSIC
    assert house_rules(f"base = 'show'\nextras.{extra} = true", "show") == SHOW
    assert house_rules(f"base = 'show'\nextras.{extra} = false", "show") != SHOW


def test_a_longer_or_shorter_show_keeps_its_opening_and_its_end():
    assert SHOW.with_rounds(1).order == ("toss_up", "toss_up", "speed", "bonus")
    assert SHOW.with_rounds(7).order == ("toss_up",) * 2 + ("standard",) * 6 + ("speed", "bonus")


def test_house_rules_change_only_what_they_name():
    rules = house_rules('base = "cutthroat"\nvowel_price = 10', "mine")
    assert rules == replace(CUTTHROAT, name="mine", vowel_price=10)


@pytest.mark.parametrize(
    "path", [HERE / "fixtures/format-1.toml", ROOT / "docs/examples/house-rules.toml"]
)
def test_a_full_rules_file_is_read_whole(path):
    rules = house_rules(path.read_text(encoding="utf-8"))
    assert kinds(rules) == {"points": 11, "bankrupt": 1, "lose_turn": 1, "free_spin": 1, "prize": 2}
    prizes = [wedge.prize for wedge in rules.wedges if wedge.prize]
    assert prizes == [Prize("Skip the dishes", 0), Prize("Pick the movie", 1500)]
    assert replace(rules, wedges=CLASSIC.wedges) == replace(
        CLASSIC,
        name="Family night",
        vowel_price=100,
        solve_bonus=1000,
        order=("toss_up", "standard", "standard", "speed", "bonus"),
        toss_up_values=(500,),
        bonus_prizes=(2000, 5000),
        tie_break=True,
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("vowel_prize = 5", "no key 'vowel_prize'; did you mean 'vowel_price'?"),
        ("base = 'shwo'", "base cannot be 'shwo'; did you mean 'show'?"),
        ("banks = 3", "choose from everyone, solver"),
        ("vowel_price = -1", "vowel_price must be a whole number from 0"),
        ("vowel_price = true", "vowel_price must be a whole number"),
        ("wedges = [1, 2, 3, 'bankrpt']", "item 4 of wedges cannot be 'bankrpt'; did you mean"),
        ("wedges = ['bankrupt', 'bankrupt', 'lose_turn', 'bankrupt']", "at least one number"),
        ("wedges = [1, 2]", "a list of 4 to 36 items, not 2"),
        ("order = ['tossup']", "did you mean 'toss_up'?"),
        ("order = ['bonus']", "at least one numbered round"),
        ("prizes = [{ nam = 'Cake' }]", "no key 'prizes.nam'; did you mean 'name'?"),
        ("prizes = ['Cake', 'Cake']", "'Cake' twice"),
        ("[extras]\nfreespin = true", "did you mean 'free_spin'?"),
        ("[extras]\nrounds = 3", "rounds must come before the [extras] line"),
        ("free_spin = true", "belongs under an [extras] line"),
        ("extras.toss_ups = 'yes'", "must be true or false"),
        ("\nbase = classic", "line 2"),
    ],
)
def test_a_mistake_is_named_with_the_nearest_right_thing(text, message):
    with pytest.raises(SetupError) as error:
        house_rules(text)
    assert message in str(error.value)


def test_capitals_are_understood_and_a_word_processors_quotes_are_named():
    assert house_rules('base = "Show"', "show") == SHOW
    with pytest.raises(SetupError, match=r"line 1.*straight quotes"):
        house_rules("base = “Show”")


def test_a_game_of_no_rounds_is_refused():
    with pytest.raises(SetupError, match="at least one round"):
        CLASSIC.with_rounds(0)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("vowel_price = 0x" + "f" * 5000, "line 1 has a number of over 200 digits"),
        ("\n" + "a." * 45_000 + "a = 1", "line 2 is over 10,000 characters long"),
        ("a." * 3000 + "a = 1", "line 1 has over 200 dots"),
        ("[" + "a . " * 2000 + "a]", "line 1 has over 200 dots"),
    ],
    ids=["number", "line", "key", "table"],
)
def test_a_monstrous_rules_file_is_refused_with_the_limit(text, fault):
    with pytest.raises(SetupError, match=fault):
        house_rules(text)
