"""About Us: prompts, the puzzles that they become, and the vote on who wrote each."""

import pytest
from msgspec.structs import replace

from engine.game.encores import authors_pay
from engine.rules.sets import ABOUT_US
from tests.engine.room.examples import do, everything_sent, refusal, scores
from tests.engine.room.party.playing import (
    NAMES,
    cards,
    choose,
    playing,
    restart,
    wait_for,
    wait_for_the_end,
    wait_to_be_asked,
    write,
)
from tests.support.parties import gathered


def about_us(guests, **options):
    return playing(guests, rules=ABOUT_US, **options)


def answers(clients):
    return {client: f"A BIG C{'A' * at}T" for at, client in enumerate(clients, 1)}


def subject(room, client, clients):
    note = room.you(client).note
    [name] = (name for each in clients if (name := room.you(each).name) in note)
    return name


def at_the_first_puzzle(guests):
    """The room, the author's client, and then the others'."""
    room, *clients = about_us(guests)
    write(room, written := answers(clients))
    return room, *sorted(clients, key=lambda client: written[client] != room.phrase)


def test_each_guest_has_a_minute_and_a_prompt_of_their_own_about_another():
    room, *clients = about_us(5)
    subjects = [subject(room, client, clients) for client in clients]
    assert (room.view.step, room.view.timer.left, sorted(subjects)) == ("write", 60, NAMES[:5])
    assert not any(map(str.__eq__, subjects, NAMES))
    prompts = {room.you(c).note.replace(s, "") for c, s in zip(clients, subjects, strict=True)}
    assert len(prompts) == 5


def test_a_prompt_can_be_swapped_once():
    room, *clients = about_us(3)
    ann, first, about = clients[0], room.you(clients[0]).note, subject(room, clients[0], clients)
    do(room, ann, "swap")
    assert room.you(ann).note != first
    assert (subject(room, ann, clients), refusal(room, ann, "swap")) == (about, "not_now")


@pytest.mark.parametrize("text", ["42", "NO", "X" * 33, "shit happens", "你好世界"])
def test_an_answer_that_makes_no_puzzle_is_refused(text):
    room, ann, *_ = about_us(3)
    assert refusal(room, ann, "write", text=text) == "bad_answer"


def test_an_answer_is_played_with_its_prompt_as_the_clue():
    room, *clients = about_us(3)
    prompts = {text: room.you(client).note for client, text in answers(clients).items()}
    write(room, answers(clients))
    assert (room.view.step, room.view.clue) == ("spin", prompts[room.phrase])
    assert room.view.author is None


def test_the_author_cannot_score_by_solving_and_naming_them_earns_500():
    room, author, quick, slow = at_the_first_puzzle(3)
    for client in (author, quick):
        do(room, client, "guess", text=room.phrase)
    wait_to_be_asked(room, "author")
    assert scores(room, author, quick, slow) == [0, 0, 0]
    choose(room, dict.fromkeys((quick, slow), room.you(author).name.upper()))
    wait_for(room, lambda view: view.round == 2)
    assert scores(room, author, quick, slow) == [2000, 2500, 500]


@pytest.mark.parametrize(("solved", "pay"), [(0, 200), (2, 1100), (4, 2000), (6, 1100), (8, 200)])
def test_an_author_earns_most_when_half_of_the_room_solves_it(solved, pay):
    assert authors_pay(solved, 8) == pay


def test_games_that_differ_only_in_the_author_send_the_same_until_the_vote_is_over():
    sent = []
    for which in (0, 1):
        room, *clients = about_us(5)
        write(room, answers(clients))
        table, written = room.room._state.table, room.game.round.written
        by_id = {room.you(client).player: client for client in clients}
        suspects = [guest for guest in by_id if guest != written.subject][:2]
        rewritten = replace(written, author=suspects[which])
        table.game = replace(table.game, round=replace(table.game.round, written=rewritten))
        for guest in suspects:
            do(room, by_id[guest], "guess", text=room.phrase)
        wait_to_be_asked(room, "author")
        room.messages = [m for m in room.messages if m[0] not in map(by_id.get, suspects)]
        sent.append((everything_sent(room), room.picture))
    assert sent[0] == sent[1]


def test_eight_are_played_about_different_guests_and_the_finale_shows_the_rest():
    room, *clients = about_us(10)
    write(room, answers(clients))
    wait_for_the_end(room)
    played = [each for each in room.game.written if each.played]
    assert (room.view.rounds, len({each.subject for each in played})) == (8, 8)
    assert {*cards(room), *(each.puzzle.phrase for each in played)} == {*answers(clients).values()}
    assert len(cards(room)) == 2


def test_a_small_room_writes_twice_about_someone_else():
    room, *clients = about_us(3)
    first = [subject(room, client, clients) for client in clients]
    write(room, answers(clients))
    assert room.view.rounds == 6
    wait_to_be_asked(room, "about_write")
    assert room.view.round == 4
    assert not any(subject(room, c, clients) == was for c, was in zip(clients, first, strict=True))


def test_a_guest_alone_is_told_that_it_needs_company():
    room, ann = gathered(1, "about_us")
    assert room.send(ann, "start")["message"] == "This game needs at least 2 people."


def test_with_nothing_written_the_game_ends_and_plays_no_other_puzzle():
    room, *_ = about_us(3)
    wait_for_the_end(room)
    assert {view.board for view in room.states} == {""}


def test_a_latecomer_writes_and_a_restart_keeps_prompts_and_answers():
    room, *clients = about_us(3)
    clients.append(room.join("Dee"))
    do(room, clients[0], "write", text="A BIG CAT")
    prompts = [room.you(client).note for client in clients]
    restart(room, clients)
    assert [room.you(client).note for client in clients] == prompts
    write(room, answers(clients) | {clients[0]: "A BIG CAT"})
    assert len(room.game.written) == 4


def test_a_struck_puzzle_is_never_shown_and_names_no_author():
    room, *_ = at_the_first_puzzle(4)
    phrase = room.phrase
    room.messages.clear()
    assert room.operate("strike", card="puzzle") is None
    wait_for(room, lambda view: view.step == "spin" and room.phrase != phrase)
    assert phrase.encode() not in everything_sent(room)
    assert not any(view.question == "author" for view in room.states)


def test_only_its_author_is_told_whose_a_puzzle_is():
    room, author, *others = at_the_first_puzzle(4)
    assert room.you(author).note == "This one is yours. Act natural!"
    assert {room.you(client).note for client in others} == {""}
