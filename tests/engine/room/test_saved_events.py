"""Opening the owner's events, what each remembers, and rehearsing one."""

from dataclasses import replace

import pytest

from engine import make_puzzle
from engine.room.saved_event import EventSetup, SavedEvent
from engine.rules.house import house_rules
from engine.rules.sets import RULE_SETS
from tests.engine.room.examples import do, refusal
from tests.support.offers import offer, offered
from tests.support.parties import gathered, owned, solve

SHOWER = SavedEvent("s", "Shower", "Shower", "baby.jpg", EventSetup({"title": "Shower"}))
QUIZ = SavedEvent("q", "Quiz", "Quiz", None, EventSetup({"title": "Q3", "rules": "everyone"}))
BIRTHDAY = SavedEvent("b", "Birthday", None, "cake.jpg", EventSetup({"title": "Seven!"}))
LISTS = {
    name: [make_puzzle(f"{name} {word}") for word in ("ONE", "TWO", "THREE")]
    for name in ("Shower", "Quiz")
}


def prepared(guests=0, rules=None, **options):
    room, *clients = gathered(guests, rules, **options)
    room.setup = replace(room.setup, lists=LISTS, events=(SHOWER, QUIZ, BIRTHDAY))
    room.restart()
    for client in clients:
        room.connection(client, True)
    return room, *clients


def opened(room, event):
    assert room.operate("open_event", event=event) is None
    return room.view.settings


def on_show(room):
    room.drain()
    event = room.room.event
    return room.view.settings.title, event and event.picture


def restart(room, **changes):
    """The board keeps each event's set-up, and gives it back at the next start."""
    room.setup = replace(room.setup, events=tuple(room.room.events.values()), **changes)
    room.restart()


def test_each_event_comes_back_as_it_was_left_and_gives_nothing_to_the_next():
    [room] = prepared()
    quiz, usual = opened(room, "q"), opened(room, "")
    assert (opened(room, "s").rounds, room.view.settings.in_order) == (3, True)
    room.operate("settings", teams=2, language="fr", hold=True, rules="show", title="Bébé")
    room.operate("name_team", seat=1, name="Storks")
    shower = room.view.settings
    assert opened(room, "q") == quiz
    room.operate("settings", teams=2)
    assert "Storks" not in [player.name for player in room.view.players]
    assert opened(room, "") == usual
    room.operate("settings", language="de")
    restart(room)
    assert (opened(room, "s"), room.view.players[1].name) == (shower, "Storks")


def test_house_rules_stay_with_their_event():
    [room] = prepared(rules=house_rules("name = 'Ours'\nvowel_price = 7"))
    opened(room, "s")
    room.operate("settings", rules="Ours")
    [elsewhere] = prepared()
    elsewhere.room.shelve(SavedEvent("x", "X", setup=room.room.event.setup))
    assert (opened(elsewhere, "x").rules, elsewhere.view.vowel_price) == ("Ours", 7)


def test_a_guest_sees_no_events_and_changes_none():
    room, ann = prepared(1)
    opened(room, "s")
    do(room, ann, "settings", teams=2, title="Mine")
    assert refusal(room, ann, "open_event", event="q") == "not_owner"
    assert "Quiz" not in repr([room.states, room.messages])
    assert room.room.event == SHOWER


@pytest.mark.parametrize(
    ("packs", "shown"),
    [
        (["rehearsal"], ("", None)),
        (["Quiz"], ("Q3", None)),
        (["rehearsal", "Shower"], ("Shower", "baby.jpg")),
    ],
)
def test_the_title_and_the_picture_go_with_the_puzzles(packs, shown):
    [room] = prepared()
    opened(room, "s")
    room.operate("settings", teams=2)
    room.operate("settings", packs=packs)
    assert (on_show(room), room.view.settings.teams) == (shown, 2)
    assert opened(room, "s").packs[0] == "Shower"


def test_they_go_when_a_guest_chooses_other_puzzles_or_a_file_is_dropped():
    room, ann = prepared(1)
    opened(room, "s")
    do(room, ann, "settings", packs=["rehearsal"])
    assert on_show(room) == ("", None)
    do(room, ann, "settings", packs=["Shower"])
    assert on_show(room) == ("Shower", "baby.jpg")
    opened(room, "b")
    room.room.add_pack("dropped", LISTS["Quiz"])
    assert on_show(room) == ("", None)


def test_a_game_keeps_its_title_and_picture_to_the_end_of_its_finale():
    room, _ = prepared(1)
    opened(room, "s")
    room.operate("start")
    assert room.operate("open_event", event="q") is not None
    room.operate("end")
    room.operate("settings", packs=["Quiz"])
    assert on_show(room) == ("Shower", "baby.jpg")
    room.operate("start")
    assert (on_show(room), room.phrase) == (("Q3", None), "QUIZ ONE")


@pytest.mark.parametrize("event", ["s", "b"])
def test_other_puzzles_on_the_command_line_close_the_event(event):
    [room] = prepared()
    opened(room, event)
    room.room.close_party()
    room.drain()
    launch = replace(room.setup.settings, packs=("office",))
    packs = {**room.setup.packs, "office": LISTS["Quiz"]}
    restart(room, packs=packs, settings=launch, given=frozenset({"packs"}))
    assert (on_show(room), room.view.settings.packs) == (("", None), ("office",))


def test_the_command_lines_event_ends_anothers_game_and_a_repeat_of_it_does_not():
    room, _ = prepared(1)
    opened(room, "s")
    room.operate("start")
    restart(room, event="q")
    assert (room.view.phase, on_show(room)) == ("lobby", ("Q3", None))
    assert [b'"Shower"' in row for name, row in room.saved.items() if "result/" in name] == [True]
    room.join("Bo")
    opened(room, "s")
    room.operate("start")
    restart(room)
    assert (room.view.phase, on_show(room)) == ("playing", ("Shower", "baby.jpg"))


def test_a_list_with_no_set_up_takes_the_one_that_it_is_first_played_with():
    [room] = prepared()
    room.room.shelve(SavedEvent("w", "words", "words"), LISTS["Quiz"])
    room.operate("settings", title="Year 9", hold=True, rounds=2)
    room.operate("settings", packs=["words"])
    opened(room, "s")
    settings = opened(room, "w")
    assert (settings.title, settings.hold, settings.rounds) == ("Year 9", True, 2)


def test_some_of_an_events_puzzles_are_played_as_part_of_it_until_it_is_opened_again():
    room, _ = prepared(1)
    assert room.room.play_some("s", "Missed", LISTS["Shower"][1:])
    room.operate("settings", hold=False)
    room.operate("start")
    assert (on_show(room), room.view.rounds) == (("Shower", "baby.jpg"), 2)
    assert not room.room.play_some("s", "Missed", LISTS["Shower"][:1])
    room.operate("end")
    assert (opened(room, "s").packs, room.view.rounds) == (("Shower",), 3)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("count", [1, 3])
def test_under_any_rules_there_is_a_round_on_each_of_them_and_no_other(rules, count):
    room, *_ = prepared(3)
    opened(room, "s")
    room.operate("settings", rules=rules)
    some = LISTS["Shower"][:count]
    assert room.room.play_some("s", "Missed", some)
    assert room.operate("start") is None
    game = room.game
    assert ([game.round.puzzle, *game.deck], len(game.rules.order)) == (some, count)
    assert room.room.event.setup.settings["rules"] == rules


def play_through(room, presenter):
    boards = []
    while room.view.phase == "playing":
        do(room, presenter, "next" if room.view.held else "reveal")
        room.settle()
        boards += [room.view.board] if room.view.held else []
    return boards


@pytest.mark.parametrize("rules", ["classic", "everyone", "party"])
def test_a_rehearsal_needs_nobody_and_leaves_nothing(rules):
    [room] = prepared(pace=1)
    presenter = owned(room)
    opened(room, "s")
    room.operate("settings", teams=4, hold=True, rules=rules)
    settings = room.view.settings
    assert offer(room, presenter, "rehearse").place == "side"
    do(room, presenter, "rehearse")
    assert room.view.title.startswith("Rehearsal · ")
    assert play_through(room, presenter) == [puzzle.phrase for puzzle in LISTS["Shower"]]
    assert "start" not in offered(room, presenter)
    do(room, presenter, "end_rehearsal")
    assert (room.view.phase, room.view.settings) == ("lobby", settings)
    assert (room.picture.guests, room.picture.evening) == ((), ())
    assert [name for name in room.saved if name.startswith(("result/", "played/"))] == []


def test_a_kiosks_bots_leave_an_events_puzzles_for_its_visitors():
    [room] = prepared(rules="everyone", kiosk=True, pace=1)
    opened(room, "q")
    room.advance(30)
    assert (room.view.demo, room.view.phase) == (True, "playing")
    assert not any(puzzle in LISTS["Quiz"] for puzzle in (room.game.round.puzzle, *room.game.deck))
    room.join("Ann")
    room.advance(15)
    assert (room.view.demo, room.phrase) == (False, "QUIZ ONE")


def test_about_us_keeps_its_length_at_an_event_with_few_puzzles():
    room, ann, _ = prepared(2)
    opened(room, "s")
    do(room, ann, "settings", rules="about_us")
    do(room, ann, "start")
    assert (room.view.rounds, room.view.settings.title) == (8, "Shower")


def test_a_kiosks_bots_make_way_for_an_event_and_come_back_after_its_rehearsal():
    [room] = prepared(rules="everyone", kiosk=True, pace=1)
    presenter = owned(room)
    room.advance(30)
    assert (room.view.demo, room.view.phase) == (True, "playing")
    assert opened(room, "s").title == "Shower"
    do(room, presenter, "rehearse")
    play_through(room, presenter)
    room.advance(30)
    assert (room.view.demo, room.view.phase, room.room.event.id) == (True, "playing", "s")
    assert not room.view.title.startswith("Rehearsal")
    assert [name for name in room.saved if name.startswith("result/")] == []


def test_a_rehearsal_is_in_no_tally_and_gives_away_no_guests_puzzle():
    room, ann, _ = prepared(2)
    opened(room, "s")
    room.operate("settings", submissions=True, approval=False)
    do(room, ann, "submit", phrase="Ann was here")
    for command in ("rehearse", "start"):
        room.operate("lobby")
        assert room.operate(command) is None
        dealt = [puzzle.phrase for puzzle in (room.game.round.puzzle, *room.game.deck)]
        assert ("ANN WAS HERE" in dealt) == (command == "start")
        while room.view.phase == "playing":
            solve(room)
    assert sum(name.startswith("result/") for name in room.saved) == 1
    assert (room.room._state.results.games, room.room._state.results.earlier_tallies) == (1, ())


@pytest.mark.parametrize("quits", [True, False])
def test_a_rehearsal_does_not_outlast_the_board(quits):
    [room] = prepared(pace=1)
    opened(room, "s")
    room.operate("settings", teams=2)
    room.operate("rehearse")
    if quits:
        room.room.close_party()
        room.drain()
    restart(room)
    assert (room.view.phase, room.view.settings.teams, room.picture.guests) == ("lobby", 2, ())
