"""The set-up: what follows from each choice, what outlasts a party, and what guests are told."""

from dataclasses import replace

import pytest

from engine import house_rules, make_puzzle
from engine.protocol.codec import encode
from engine.room.saved_event import SavedEvent
from tests.engine.room.examples import do, refusal
from tests.support.offers import is_queued, offer
from tests.support.parties import gathered, owned, solve, started
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES

SPANISH = [make_puzzle(f"HOLA {number}", language="es") for number in range(9)]
OWN = [make_puzzle(f"OUR {word}") for word in ("DOG", "CAT", "HOME", "SONG", "TOWN", "CAR")]


def reopened(room, **setup):
    room.setup = replace(room.setup, **setup)
    room.restart()
    return room


@pytest.mark.parametrize(("guests", "rules"), [(1, "classic"), (6, "party"), (120, "everyone")])
def test_the_game_that_suits_the_room_is_the_one_that_starts(guests, rules):
    room = Rehearsal(PUZZLES, None, pace=0, phones=False)
    clients = [room.join(f"Guest {number}") for number in range(guests)]
    do(room, clients[0], "start")
    assert room.game.rules.name == rules


def test_a_game_that_has_been_chosen_stays_whoever_comes():
    room = Rehearsal(PUZZLES, None)
    ann = room.join("Ann")
    do(room, ann, "settings", rules="classic")
    for number in range(6):
        room.join(f"Guest {number}")
    assert room.view.settings.rules == "classic"


def test_a_short_list_makes_a_short_party():
    room = Rehearsal(PUZZLES[:2], None)
    clients = [room.join(f"Guest {number}") for number in range(6)]
    do(room, clients[0], "start")
    assert (room.view.settings.rules, room.view.rounds) == ("party", 2)


def test_five_settings_and_four_games_come_first():
    room, ann = gathered(1)
    first = [o.key for o in room.you(ann).offers if o.type == "settings" and not o.more]
    assert first == [
        f"settings.{name}" for name in ("rules", "packs", "rounds", "teams", "language")
    ]
    [games] = offer(room, ann, "settings.rules").inputs
    assert [each.label for each in games.choices if not each.more] == [
        "Take turns",
        "Party",
        "About Us",
        "Everyone",
    ]


def test_a_language_brings_its_puzzles_unless_some_were_chosen_and_renames_the_presenter():
    room = reopened(Rehearsal(PUZZLES), packs={"rehearsal": PUZZLES, "spanish": SPANISH})
    presenter = owned(room)
    do(room, presenter, "settings", language="es")
    assert (room.view.settings.packs, room.you(presenter).name) == (("spanish",), "Presentación")
    do(room, presenter, "settings", packs=["spanish"])
    do(room, presenter, "settings", language="en")
    assert room.view.settings.packs == ("spanish",)


def test_going_from_a_list_in_order_to_a_bundled_pack_gives_a_game_of_the_usual_length():
    room, *_ = gathered(0)
    room.room.add_pack("ours", OWN)
    room.operate("settings", in_order=True)
    assert room.view.rounds == 6
    room.operate("settings", packs=["rehearsal"])
    assert (room.view.rounds, room.view.settings.in_order) == (5, False)


def test_the_lobby_counts_guests_puzzles_in_the_rounds():
    room, ann, _ = gathered(puzzles=OWN, in_order=True, rounds=6, submissions=True)
    do(room, ann, "submit", phrase="Ann was here")
    assert (room.view.rounds, room.view.summary) == (7, "Take turns · 7 rounds")


def test_a_correction_in_mid_game_is_played_and_one_that_comes_too_late_is_announced():
    room, *_ = started(puzzles=OWN, in_order=True, rounds=6)
    corrected = [OWN[0], make_puzzle("OUR KITTEN"), *OWN[2:]]
    room.room.shelve(event := SavedEvent("r", "rehearsal", "rehearsal"), corrected)
    solve(room)
    assert room.phrase == "OUR KITTEN"
    room.room.shelve(event, [*corrected, make_puzzle("OUR BOAT")])
    room.drain()
    assert room.view.notice.text == "Some of the list's changes wait for the next game"


def test_the_set_up_outlasts_a_party_and_its_guests_do_not():
    mine = house_rules("name = 'Ours'\nvowel_price = 7")
    room, ann, bo = gathered(2, mine, submissions=True, approval=False)
    owned(room, ann)
    room.room.add_pack("ours", OWN)
    do(room, ann, "settings", title="Our do", language="fr", in_order=True, teams=2, locked=True)
    do(room, ann, "name_team", seat=0, name="Owls")
    do(room, bo, "submit", phrase="Bo was here")
    settings = room.view.settings
    room.room.close_party()
    room.drain()
    usual = Rehearsal(PUZZLES, None).setup
    reopened(room, settings=usual.settings, given=frozenset(), rule_sets=usual.rule_sets)
    assert room.view.settings == replace(settings, locked=False)
    assert (room.view.players[0].name, room.view.players[0].members) == ("Owls", 0)
    for client, name in ((bo, "Bo"), (ann, "Ann")):
        do(room, client, "join", name=name)
    do(room, ann, "start")
    assert (room.phrase, room.view.vowel_price, room.you(bo).sits_out) == ("BO WAS HERE", 7, True)


def test_the_command_line_wins_at_a_new_party_and_not_when_repeated_after_a_crash():
    room, ann = gathered(1, title="Theirs")
    do(room, ann, "settings", title="Mine")
    assert reopened(room).view.settings.title == "Mine"
    room.room.close_party()
    room.drain()
    assert reopened(room).view.settings.title == "Theirs"


def test_the_state_keeps_its_size_with_many_long_categories():
    puzzles = [make_puzzle(f"PHRASE {n}", f"{n % 11} " + "x" * 190) for n in range(22)]
    room, ann = gathered(1, puzzles=puzzles)
    do(room, ann, "settings", categories=sorted({puzzle.category for puzzle in puzzles}))
    assert len(room.view.settings.categories) == 11
    assert len(encode(room.view)) < 2500


def test_every_guest_has_a_face_of_their_own_and_can_draw_another():
    room, ann, *others = gathered(8)
    before = room.you(ann).face
    do(room, ann, "face")
    assert len({before, *(room.you(each).face for each in (ann, *others))}) == 9
    assert room.view.players[0].face == room.you(ann).face


def test_nobody_wins_with_nothing():
    room, ann, *_ = started(3)
    do(room, ann, "end")
    assert (room.view.winners, room.you(ann).won, room.picture.winners) == ((), False, ())


def test_highlights_go_to_different_people():
    room, *_ = started(rounds=2)
    for _ in range(2):
        while room.view.step != "consonant":
            do(room, room.client_up, "spin")
        letter = next(each for each in room.phrase if each in room.view.pickable)
        do(room, room.client_up, "call", letter=letter)
        solve(room)
    seats = [highlight.seat for highlight in room.view.highlights]
    assert sorted(seats) == [0, 1]


@pytest.mark.parametrize("goes", ["leave", "remove"])
def test_someone_shut_out_of_a_locked_room_is_not_told_to_type_their_name(goes):
    room, ann, bo = gathered()
    do(room, ann, "settings", locked=True)
    do(room, bo if goes == "leave" else ann, goes, player="p2")
    assert not room.you(bo).may_join
    assert "name" not in room.send(bo, "join", name="Bo")["message"]
    do(room, ann, "settings", locked=False)
    assert room.you(bo).may_join


def test_a_ban_is_told_to_the_banned_alone_and_ends_on_their_phone_when_it_is_lifted():
    room, ann, bo = gathered()
    do(room, ann, "ban", player="p2")
    namesake = room.send(room.new_client(), "join", name="Bo")
    assert namesake["message"] == "That name cannot be used here. Choose another."
    assert not room.you(bo).may_join
    do(room, ann, "unban")
    assert (room.you(bo).may_join, room.you(bo).status) == (
        True,
        "The host removed you from the game.",
    )


def test_turning_teams_off_queues_those_who_get_no_seat():
    room, ann, *_, eve, femi = gathered(6, teams=2)
    do(room, ann, "settings", teams=0)
    assert [is_queued(room.you(each)) for each in (ann, eve, femi)] == [False, True, True]


def test_a_claim_is_the_first_question():
    room, ann, _ = started()
    do(room, ann, "pause")
    do(room, room.new_client(), "claim", name="Bo")
    questions = [each.type for each in room.you(ann).offers if each.place == "question"]
    assert questions == ["approve", "deny", "resume"]


def test_a_player_who_is_locked_out_of_a_toss_up_is_told():
    room, ann, bo = started(2, "show")
    do(room, bo, "buzz")
    room.advance(0.2)
    do(room, bo, "pass")
    assert [room.you(each).status for each in (ann, bo)] == ["", "You are out of this toss-up."]


def test_the_timer_is_not_offered_for_a_game_that_does_not_use_it():
    room, ann = started(1, "everyone")
    assert offer(room, ann, "settings.turn_seconds") is None


def test_a_reload_takes_down_is_thinking():
    room, ann, _ = started()
    do(room, ann, "typing")
    do(room, ann, "join")
    assert "thinking" not in room.view.line


def test_the_host_agrees_to_the_tunnel_once_and_it_does_not_outlast_the_party():
    room, ann = gathered(1)
    assert refusal(room, ann, "go_online") == "not_owner"
    owned(room, ann)
    assert "Cloudflare" in offer(room, ann, "go_online").confirm
    do(room, ann, "go_online")
    assert reopened(room).room.door.tunnel
    room.room.close_party()
    do(room, ann, "join", name="Ann")
    assert (room.room.door.tunnel, offer(room, ann, "go_online").confirm) == (False, None)


def test_each_games_card_gives_the_time_that_it_would_take_if_chosen():
    room, ann = gathered(1, rounds=2)
    [games] = offer(room, ann, "settings.rules").inputs
    assert [each.detail for each in games.choices][:3] == ["~6 min", "~4 min", "~4 min"]
