import pytest

from tests.support.parties import started, totals, up


def measure(room, round_trips):
    """Answers several pings, each client after its own delay."""
    for _ in range(5):
        seen = len(room.messages)
        while not (pings := [m for _, m in room.messages[seen:] if isinstance(m, dict)]):
            room.advance(max(0, room.room.due() - room.now))
        sent = room.now
        for client, delay in sorted(round_trips.items(), key=lambda item: item[1]):
            room.advance(sent + delay - room.now)
            room.send(client, "pong", nonce=pings[0]["nonce"])


def race(room, arrivals):
    start, prompt = room.now, room.view.prompt
    for client, at in sorted(arrivals.items(), key=lambda item: item[1]):
        room.advance(start + at - room.now)
        room.send(client, "buzz", prompt=prompt)
    room.advance(0.2)
    return up(room)


@pytest.mark.parametrize("fast_link", [0.005, 0.06, 0.14])
@pytest.mark.parametrize("lead", [0.005, 0.03, 0.2])
@pytest.mark.parametrize("earlier", ["Ann", "Bo"])
def test_the_earlier_thumb_wins_when_links_differ_by_100_ms(earlier, lead, fast_link):
    room, ann, bo = started(rules="show", pace=1)
    trips = {ann: fast_link, bo: fast_link + 0.1}
    measure(room, trips)
    thumbs = {ann: 0, bo: lead} if earlier == "Ann" else {ann: lead, bo: 0}
    assert race(room, {c: thumbs[c] + trips[c] / 2 for c in trips}) == earlier


def test_faking_lag_gains_an_eighth_of_a_second_at_most():
    room, ann, bo = started(rules="show", pace=1)
    measure(room, {ann: 0, bo: 0.9})
    assert race(room, {ann: 0, bo: 0.13}) == "Ann"


def test_the_first_buzz_stops_the_tiles():
    room, ann, _ = started(rules="show", pace=1)
    room.advance(1.39)
    board = room.view.board
    room.send(ann, "buzz")
    room.advance(5)
    assert (room.view.board, room.view.step) == (board, "solve")


def test_a_tile_turning_does_not_make_a_buzz_stale():
    room, ann, _ = started(rules="show", pace=1)
    before = room.view
    room.advance(1.5)
    assert room.view.board != before.board
    assert room.send(ann, "buzz", prompt=before.prompt)["ok"]


def test_an_acknowledged_buzz_survives_a_restart():
    room, _, bo = started(rules="show")
    room.send(bo, "buzz")
    room.restart()
    room.connection(bo, True)
    assert up(room) == "Bo"


def test_the_bonus_countdown_runs_on_through_wrong_tries():
    room, ann = started(1, rules="show", rounds=1, turn_seconds=0)
    while room.view.round_kind == "toss_up":
        room.advance(1)
    room.send(ann, "spin")
    room.send(ann, "call", letter=room.phrase[0])
    room.send(ann, "solve", text=room.phrase)
    room.send(ann, "skip_turn")
    room.advance(20)
    room.send(ann, "solve", text="no")
    assert room.view.timer.left == 10
    before = totals(room)
    room.advance(10.1)
    assert (room.view.phase, totals(room)) == ("over", before)
