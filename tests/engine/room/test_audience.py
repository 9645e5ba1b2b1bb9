"""The audience, and a full room."""

from engine import make_puzzle
from engine.protocol.codec import encode
from tests.support.parties import gathered, solve, started


def test_the_audience_scores_more_the_more_was_hidden_and_learns_only_at_the_end():
    puzzles = [make_puzzle("MMMMMMMMMB")]
    room, ann, _, _, _, eve, femi, gus = started(7, puzzles=puzzles, rounds=1, seed=1)
    room.send(eve, "guess", text=room.phrase)
    room.send(eve, "guess", text="second thoughts")
    room.send(ann, "spin")
    room.send(ann, "call", letter="M")
    room.send(femi, "guess", text=room.phrase)
    room.send(gus, "guess", text="wrong")
    room.advance(1)
    assert room.view.audience.locked_in == 3
    assert [score.name for score in room.view.leaderboard.best] == ["Ann"]
    assert (room.you(eve).earned, room.you(eve).points) == (None, 0)
    room.restart()
    room.send(ann, "solve", text=room.phrase)
    assert [room.you(guest).earned for guest in (eve, femi, gus)] == [1000, 190, 0]
    room.advance(1)
    assert [score.name for score in room.view.leaderboard.best] == ["Ann", "Eve", "Femi"]


def test_the_audience_has_three_tries_a_puzzle_and_whoever_is_up_none():
    room, ann, *_, eve = started(5)
    assert [room.send(eve, "guess", text="no")["ok"] for _ in range(4)] == [True] * 3 + [False]
    assert room.send(ann, "guess", text="no")["error"] == "no_tries"
    solve(room)
    assert room.you(eve).tries == 3


def test_reactions_go_to_the_tv_alone_once_a_second():
    room, ann, _ = started()
    rev = room.view.rev
    assert room.send(ann, "react", reaction="heart")["ok"]
    assert room.send(ann, "react", reaction="wow")["error"] == "too_fast"
    assert ([r.kind for r in room.picture.reactions], room.view.rev) == (["heart"], rev)


def test_a_full_room_has_a_small_state_and_does_not_publish_one_for_each_guest():
    puzzles = [make_puzzle("Ж" * 120, "𝕏" * 80)]
    room, *_ = gathered(0, puzzles=puzzles, rounds=1)
    clients = [room.join("🎉" * 15 + chr(0x1F400 + number)) for number in range(4)]
    room.send(clients[0], "start")
    states = len(room.states)
    for number in range(296):
        clients.append(room.join(f"{'🎉' * 13}{number}"))
        room.send(clients[-1], "guess", text="Ж" * 120)
        room.advance(0.002)
    assert len(room.states) - states <= 4
    assert "the room is full" in room.send(room.new_client(), "join", name="Zed")["message"]
    room.send(clients[0], "solve", text="𐐀" * 120)
    room.send(clients[0], "accept")
    assert (room.view.audience.count, len(room.view.leaderboard.best)) == (296, 3)
    assert max(len(encode(state)) for state in room.states) < 4096


def test_an_audience_score_survives_leaving_and_coming_back():
    room, *_, eve = started(5)
    room.send(eve, "guess", text=room.phrase)
    solve(room)
    room.send(eve, "leave")
    room.advance(1)
    assert room.view.audience.count == 0
    room.send(eve, "join", name="Eve")
    room.advance(1)
    assert (room.view.audience.count, room.you(eve).points) == (1, 1000)
