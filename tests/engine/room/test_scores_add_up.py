"""Whole games whose scores must come out right, whatever interrupts them."""

import itertools
import random
from collections import Counter

import pytest

from tests.engine.room.examples import LONG, do, example, scores
from tests.support.parties import names, started
from tests.support.playing import answer


class Tally:
    """The rules of scoring, written out again from what a guest can see."""

    def __init__(self):
        self.points, self.paid, self.solved, self.picks = Counter(), set(), set(), []

    def letter(self, view, client, letter):
        if view.style != "all_play" or (view.puzzle, client) not in self.solved:
            self.picks.append((view.puzzle, view.spin_number, client, letter, answer(view.board)))

    def solution(self, view, client):
        phrase, spins = answer(view.board), view.spin_number % 1000
        share = view.board.count("_") / sum(map(str.isalpha, phrase))
        extra = 1550 * share + 150 * (9 - spins) if view.style == "all_play" else 900 * share
        if (view.puzzle, client) not in self.solved:
            self.solved.add((view.puzzle, client))
            self.points[client] += (105 + int(extra)) // 10 * 10 * (2 if view.doubled else 1)

    def total(self, states):
        values = {state.spin_number: state.spin.value if state.spin else 0 for state in states}
        for puzzle, spin, client, letter, phrase in self.picks:
            if values[spin] and letter not in "AEIOU" and (puzzle, client, letter) not in self.paid:
                self.paid.add((puzzle, client, letter))
                self.points[client] += values[spin] * phrase.count(letter) // 10
        return self.points


def play_a_step(room, clients, tally, chance, picked):
    """Somebody does something, or a little time passes."""
    view, client = room.view, chance.choice(clients)
    you = room.you(client)
    is_up = you.player == view.turn and view.style != "all_play"
    knows = view.guessing and chance.random() < 0.02 * len(view.called) + 0.01
    if view.picking and not is_up and (view.spin_number, client) not in picked:
        picked.add((view.spin_number, client))
        do(room, client, "pick", letter=(letter := chance.choice(view.pickable)))
        tally.letter(view, client, letter)
    elif knows and not is_up and you.tries:
        do(room, client, "guess", text=answer(view.board))
        tally.solution(view, client)
    elif you.seat in view.buzzers:
        do(room, client, "buzz")
        room.advance(1)
    elif you.player != view.turn or not view.actions:
        room.advance(1)
    elif "solve" in view.actions and (len(view.called) > 2 or "spin" not in view.actions):
        do(room, client, "solve", text=answer(view.board))
        tally.solution(view, client)
    elif view.actions[0] in ("call", "buy"):
        letters = "AIOU" if view.actions[0] == "buy" else "BCDFGHKMPWY"
        letter = chance.choice([c for c in letters if c not in view.called + view.picks])
        do(room, client, view.actions[0], letter=letter)
        if view.picking:
            tally.letter(view, client, letter)
    else:
        do(room, client, view.actions[0])


@pytest.mark.parametrize(
    ("rules", "teams", "restarts"),
    [("knockout", 0, False), ("knockout", 2, False), ("knockout", 0, True), ("everyone", 2, True)],
)
def test_every_score_matches_a_tally_even_with_a_restart_at_any_moment(rules, teams, restarts):
    room, *clients = started(5, rules, teams=teams, pace=1, seed=4, rounds=3)
    tally, chance, picked, met = Tally(), random.Random(4), set(), Counter()
    while room.view.phase == "playing":
        play_a_step(room, clients, tally, chance, picked)
        view = room.view
        moment = (view.round_kind, view.event.kind if view.event else view.step)
        # A restart cuts a run of beats short, so each kind of moment has only one.
        if restarts and not met[moment]:
            met[moment] += 1
            room.restart()
            for client in clients:
                room.connection(client, True)
    expected = tally.total(room.states)
    assert scores(room, *clients) == [expected[client] for client in clients]
    assert all(expected[client] for client in clients)
    assert len(met) > 8 or not restarts


def qualifying_round(room, clients):
    """From a first spin to the podiums. It yields at each beat and each decision."""
    ann, *others = clients
    while room.view.style == "all_play":
        yield
        view = room.view
        if room.is_showing:
            room.next_beat()
        elif view.step == "spin":
            do(room, room.client_up, "spin")
        elif view.picking and not view.crowd.picked:
            do(room, ann, "pick", letter="N")
            for client in others if room.you(others[0]).tries else ():
                do(room, client, "guess", text=LONG)
            room.advance(1)
        elif view.picking:
            for client in others:
                do(room, client, "pick", letter="N" if view.called else "T")


def at_every_moment(interrupt, finish=True):
    """The same round again and again, interrupted one moment later each time."""
    for moment in itertools.count():
        room, *clients = example(5, "knockout", rounds=2)
        script = qualifying_round(room, clients)
        if len(list(itertools.islice(script, moment + 1))) <= moment:
            assert moment > 15
            return
        interrupt(room, clients)
        list(script if finish else ())
        room.settle()
        yield room, clients


def restart(room, clients):
    room.restart()
    for client in clients:
        room.connection(client, True)


def pause(room, clients):
    do(room, clients[0], "pause")
    room.advance(60)
    do(room, clients[0], "resume")


def all_sleep(room, clients):
    for client in clients:
        room.connection(client, False)
    room.advance(60)
    for client in clients:
        room.connection(client, True)


@pytest.mark.parametrize("interrupt", [restart, pause, all_sleep])
def test_an_interruption_of_all_play_changes_no_score_and_no_podium(interrupt):
    for room, clients in at_every_moment(interrupt):
        assert scores(room, *clients) == [100, 2850, 2850, 2850, 2850]
        assert (room.view.round_kind, sorted(names(room))) == (
            "toss_up",
            ["Bo", "Chidi", "Dee", "Eve"],
        )


def test_the_game_can_be_ended_and_played_again_at_any_moment_of_all_play():
    def end(room, clients):
        do(room, clients[0], "end")

    for room, clients in at_every_moment(end, finish=False):
        assert room.view.phase == "over"
        assert scores(room, *clients)[1:] in ([0] * 4, [2850] * 4)
        do(room, clients[0], "start")
        room.settle()
        assert (room.view.step, scores(room, *clients)) == ("spin", [0] * 5)
