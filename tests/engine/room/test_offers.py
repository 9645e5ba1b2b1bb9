"""What is offered is what is accepted, and offers do not cost a crowd a message a move."""

from dataclasses import replace

import pytest

from engine.errors import RefusedError
from engine.language.bundled import PSEUDO, language_names
from engine.protocol.command import Command
from engine.room import gate
from engine.room.command_table import COMMANDS, not_offered
from engine.room.private_messages import PrivateMessages
from engine.room.publisher import PUBLIC_CROWD_INTERVAL
from engine.room.sender import roles_in
from tests.engine.room.random_party import PARTIES, RandomParty
from tests.support.offers import filled, is_queued, offer, offered
from tests.support.parties import gathered, solve, started

OFFERED = [command.type for command in COMMANDS.values() if command.forms is not not_offered]
RATE_LIMITED_OR_NAMING_SOMEONE = {"react", "claim"}


def refusal(copy, client, command):
    """Why a copy of the room refuses the command."""
    try:
        if client is None:
            return gate.from_keyboard(copy, Command(command))
        return gate.from_client(copy, client, Command(command), roles_in(copy))
    except RefusedError as refused:
        return refused


def is_already_so(type, view, you):
    """By what its sender has been told."""
    match type:
        case "pause" | "resume":
            return view.phase == "playing" and view.paused == (type == "pause")
        case "lobby":
            return view.phase == "lobby"
        case "sit":
            return is_queued(you)
        case "stand":
            is_giving_up_seat = view.phase == "over" and "sit" in [o.type for o in you.offers]
            return not is_queued(you) if you.seat is None else is_giving_up_seat
    return False


def check(party, client, offers):
    view = party.room.view
    open_now = [each for each in offers if not each.when or getattr(view, each.when)]
    for each in open_now:
        if each.type not in RATE_LIMITED_OR_NAMING_SOMEONE:
            assert refusal(party.state.checkpoint(), client, party.fill(each)) is None, each
            assert each.label
    fields = party.any_fields()
    for type in sorted(set(OFFERED) - {each.type for each in open_now}):
        if client or type not in ("pick", "guess"):  # The keyboard's are in `Picture.keyboard`.
            copy = party.state.checkpoint()
            if not refusal(copy, client, {"type": type, **fields}):
                assert is_already_so(type, view, party.you(client)), type
                assert copy.is_same_as(party.state), type


@pytest.mark.parametrize(("rules", "seed"), PARTIES)
def test_every_offer_is_accepted_and_nothing_else_changes_the_room(rules, seed):
    party = RandomParty(rules, seed)
    for _ in range(60):
        party.step()
        party.step()
        client = party.chance.choice(party.clients)
        if party.you(client) and party.you(client).role != "none":
            check(party, client, party.you(client).offers)
        else:
            check(party, None, party.room.picture.offers)


@pytest.mark.parametrize(("rules", "seed"), PARTIES)
def test_each_guest_has_been_told_all_that_a_fresh_message_would_tell_them(rules, seed):
    party = RandomParty(rules, seed + 100)
    for _ in range(120):
        party.step()
        party.room.advance(PUBLIC_CROWD_INTERVAL)
        for client, message in PrivateMessages().collect(party.state, roles_in(party.state), 1):
            if message.type == "you":
                assert party.you(client) == message, party.last


@pytest.mark.parametrize("teams", [0, 3])
@pytest.mark.parametrize("rules", ["classic", "show"])
def test_no_move_causes_a_private_message_for_each_guest(rules, teams):
    party = RandomParty(rules, 0, pace=1, rounds=3, teams=teams)
    room = party.room
    clients = [room.join(f"Guest {number}") for number in range(40)]
    room.send(clients[0], "start")
    room.settle()
    moves = 0
    while room.view.round < 3:
        sent = len(room.messages)
        move = party.winning_move()
        if "spin" in room.view.actions and len(room.view.called) < 2:
            move = {"type": "spin"}
        room.send(room.client_up if room.view.turn else clients[1], **move)
        room.advance(0.2)
        room.settle()
        told = {client for client, message in room.messages[sent:] if not isinstance(message, dict)}
        assert len(told) <= 4, move
        moves += 1
    assert moves > 6


def test_a_command_whose_effect_already_holds_is_ok_and_changes_nothing():
    room, ann, *_, eve = gathered(5)

    def assert_harmless(client, type):
        room.advance(1)
        state = room.view
        assert type not in offered(room, client)
        reply = room.send(client, type)
        room.advance(1)
        assert (reply["ok"], reply["rev"], room.view) == (True, state.rev, state)

    assert_harmless(ann, "lobby")
    assert_harmless(eve, "stand")
    room.send(eve, "sit")
    assert_harmless(eve, "sit")
    room.send(ann, "start")
    assert_harmless(ann, "resume")
    assert room.send(eve, "resume")["error"] == "not_host"
    room.send(ann, "pause")
    assert_harmless(ann, "pause")
    room.send(ann, "end")
    room.send(ann, "stand")
    assert_harmless(ann, "stand")


def test_the_keyboard_and_the_hosts_phone_have_the_same_menu():
    room, ann, _ = started()
    shared = {(each.key, each.label) for each in room.picture.offers}
    on_the_phone = {(o.key, o.label) for o in room.you(ann).offers if o.section != "you"}
    assert shared - on_the_phone == {
        ("invite_owner", "Manage from a phone"),
        ("go_online", "Let guests join over the internet"),
    }
    assert {key for key, _ in on_the_phone - shared} == {"add_guest"}


def test_a_seat_is_offered_as_a_seat_when_a_bot_would_make_way():
    room, ann, _ = gathered(2, bots=3)
    room.send(ann, "stand")
    room.operate("add_bot")
    assert (len(room.view.players), offer(room, ann, "sit").label) == (4, "Take a seat")
    assert room.send(ann, "sit")["ok"]
    assert room.you(ann).role == "contestant"


def test_a_full_table_offers_the_queue():
    room, *_, eve = gathered(5)
    assert offer(room, eve, "sit").label == "Queue for a seat"


@pytest.mark.parametrize("type", ["skip_puzzle", "call_time", "guess"])
def test_a_command_aimed_at_a_puzzle_that_has_gone_is_stale(type):
    room, ann, _ = started()
    aimed = {"puzzle": room.view.puzzle, "text": "late"}
    solve(room)
    assert room.send(ann, type, **aimed)["error"] == "stale"
    assert (room.view.round, room.view.puzzle, room.view.round_kind) == (2, 2, "standard")


def test_a_command_aimed_at_a_game_that_has_gone_is_stale():
    room, ann, _ = started()
    aim = offer(room, ann, "end").aim
    aimed = {aim: getattr(room.view, aim)}
    room.operate("end")
    room.operate("start")
    assert room.send(ann, "end", **aimed)["error"] == "stale"


def test_an_old_prompt_does_not_spoil_a_command_that_is_not_about_it():
    room, ann, bo = started()
    assert room.send(bo, "guess", text="no", prompt=room.view.prompt - 1)["ok"]
    assert room.send(ann, "pause", prompt=room.view.prompt - 1)["ok"]


def test_a_host_who_cannot_start_is_told_why():
    room, ann = gathered(1)
    room.send(ann, "settings", rounds=20)
    assert "start" not in offered(room, ann)
    assert room.you(ann).status == "This game needs 20 puzzles and has only 14."


def test_switching_off_the_only_pack_is_refused_in_a_hosts_words():
    room, ann = gathered(1)
    reply = room.send(ann, "settings", packs=[])
    assert reply["message"] == "Keep at least one pack on. Turn another on first."


@pytest.mark.parametrize(("answer", "language"), [("laptop", PSEUDO), ("keep", "en")])
def test_the_laptops_language_is_offered_until_the_host_answers(answer, language):
    room, ann = gathered(1)
    room.setup = replace(room.setup, laptop_language=PSEUDO, languages=language_names(PSEUDO))
    room.restart()
    question = offer(room, ann, f"language.{answer}")
    assert (question.place, question.note[0]) == ("question", "«")
    room.send(ann, **filled(question, room.view, (), None))
    assert (room.view.settings.language, "language.laptop" in offered(room, ann)) == (
        language,
        False,
    )


def test_the_hosts_list_of_a_crowd_is_sent_no_more_often_than_the_state():
    room, ann, *_ = started(4)
    sent, states = len(room.messages), len(room.states)
    for number in range(50):
        room.join(f"Guest {number}")
        room.advance(0.01)
    room.advance(1)
    assert sum(to == ann for to, _ in room.messages[sent:]) <= len(room.states) - states <= 4
    assert len(room.you(ann).menu.guests) == 54
