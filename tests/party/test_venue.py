"""Several boards on one Mosquitto. `VENUE_ROOMS` sets how many."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from controller.session import Session
from tests.support.boards import RunningBoard
from tests.support.brokers import running
from tests.support.playing import LISTED, answer

ROOMS = int(os.environ.get("VENUE_ROOMS", 4))


def play_a_game(board, name):
    """The names that a guest ever saw, and the winner's total."""
    with Session.open(board.url) as guest:
        guest.ask("join", name=name, timeout=60)
        guest.ask("start", prompt=None, timeout=60)
        for round_ in range(1, 6):
            guest.wait_until(lambda round_=round_: guest.state["round"] == round_, 60)
            guest.ask("solve", text=answer(guest.state["board"]), timeout=60)
        guest.wait_until(lambda: guest.state["phase"] == "over", 60)
        seen = {player["name"] for news in guest.poll(0) for player in news.get("players", ())}
        return seen, guest.state["players"][0]["total"]


@pytest.mark.timeout(400)
def test_rooms_play_at_once_and_see_only_their_own_guests():
    names = [f"Guest {number}" for number in range(ROOMS)]
    with running("mosquitto") as venue, ExitStack() as stack, ThreadPoolExecutor(ROOMS) as pool:
        own = venue.endpoint
        broker = f"mqtt://{own.user}:{own.password}@127.0.0.1:{own.port}"
        boards = [
            stack.enter_context(RunningBoard("--broker", broker, puzzles=LISTED)) for _ in names
        ]
        assert len({board.room for board in boards}) == ROOMS
        assert list(pool.map(play_a_game, boards, names)) == [({name}, 10_000) for name in names]
