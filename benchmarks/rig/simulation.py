"""Imagined guests play one whole game in a real room, on the fake clock, at the usual pace."""

import heapq
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from benchmarks.rig.imagined import Board, Guest
from engine.protocol.private import You
from engine.words.puzzle import Puzzle
from tests.support.rehearsal import Rehearsal

_LONGEST_GAME_SECONDS = 7200
_SCORING = ("pick", "guess", "call", "buy", "solve", "write", "vote")
_TIMES_AS_LONG = {"bluff_write": 2, "about_write": 2.3, "bluff_vote": 2}
"""Inventing takes longer than typing what one knows, and reading six phrases than a move."""


@dataclass(frozen=True)
class Speed:
    """Seconds, on average."""

    move: float = 3
    typing: float = 3


@dataclass
class Played:
    """One puzzle."""

    kind: str
    seconds: float = 0
    spins: int = 0
    points: list[int] = field(default_factory=list)
    """Each guest's, on the leaderboard, when it was over."""
    players: set[int] = field(default_factory=set)
    """Those who were asked for a decision in it, or could try a solution."""


class Simulation:
    def __init__(
        self,
        puzzles: Sequence[Puzzle],
        rules: str,
        guests: Sequence[Guest],
        seed: int,
        speed: Speed,
        **settings: Any,
    ) -> None:
        self.guests, self.room = guests, Rehearsal(puzzles, rules, seed=seed, **settings)
        self.played: list[Played] = []
        self.decided_at: list[list[float]] = [[] for _ in guests]
        """When each guest made a decision that could score."""
        self.waits: list[float] = []
        """Each from a guest's last answer until they are next asked for one."""
        self._idle_since: list[float | None] = [0.0] * len(guests)
        self._phrases = [puzzle.phrase for puzzle in puzzles if len(puzzle.phrase) < 20]
        self._seed, self._speed, self._chance = seed, speed, Random(seed)
        self._clients = [self.room.join(f"Guest {at}") for at in range(len(guests))]
        self._numbers = {client: at for at, client in enumerate(self._clients)}
        self.told = [self.room.you(client) for client in self._clients]
        self._plans: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._planned: set[tuple[object, ...]] = set()
        self._board, self._opened_at, self._favourites = Board(self.room.view, ""), 0.0, ""
        self._seen: object = None
        self._round: object = None
        self._play()

    def _play(self) -> None:
        room = self.room
        room.operate("start")
        while self._look():
            due = min(room.room.due(), self._plans[0][0] if self._plans else _LONGEST_GAME_SECONDS)
            if due >= _LONGEST_GAME_SECONDS:
                raise RuntimeError(f"the game with seed {self._seed} stalled on {room.view.board}")
            room.advance(due - room.now)
            if self._plans and self._plans[0][0] <= due and self._look():
                heapq.heappop(self._plans)[-1]()

    def _look(self) -> bool:
        """The guests take in what has changed. False once the game is over."""
        room, view = self.room, self.room.view
        for client, message in room.messages:
            if isinstance(message, You):
                self.told[self._numbers[client]] = message
        room.messages.clear()
        room.states.clear()
        seen = (view.puzzle, view.board, view.prompt, view.event, view.picking, view.line)
        if seen == self._seen:
            return view.phase != "over"
        self._seen, phrase = seen, self._board.phrase
        is_new_round = (view.round, view.round_kind) != self._round
        if self.played and (is_new_round or view.phase == "over"):
            self.played[-1].seconds = room.now - self._opened_at
            self.played[-1].points = [you.points for you in self.told]
        if is_new_round:
            self._opened_at, self._round = room.now, (view.round, view.round_kind)
            self.played.append(Played(view.round_kind or ""))
        if view.puzzle != self._board.view.puzzle:
            phrase = self._open_puzzle()
        self._board = Board(view, phrase)
        if view.event and view.event.kind == "voted":
            self._favourites = "".join(vote.letter for vote in room.picture.votes)
            self.played[-1].spins += 1
        for at in range(len(self.guests)):
            (self._plan_for if view.guessing else self._plan_answer)(at)
        return view.phase != "over"

    def _open_puzzle(self) -> str:
        view = self.room.view
        self._favourites = ""
        for at, guest in enumerate(self.guests):
            guest.meet_puzzle(f"{self._seed} {view.puzzle}", at)
        return self.room.phrase

    def _plan_answer(self, at: int) -> None:
        view = self.room.view
        if view.step != "write" and not self.told[at].choices:
            return
        seconds = self._speed.typing if view.step == "write" else self._speed.move
        seconds *= _TIMES_AS_LONG.get(view.question or "", 1)
        self.played[-1].players.add(at)
        self._plan(seconds, self._answer, at, view.prompt)

    def _answer(self, at: int, prompt: int) -> None:
        view, guest, you = self.room.view, self.guests[at], self.told[at]
        if view.prompt != prompt:
            return
        if view.step == "write":
            if text := guest.write(view, self._chance.choice(self._phrases)):
                self._send(at, "write", text=text)
        elif you.choices:
            self._send(at, "vote", choice=guest.vote(self._board, you.choices, self._cunning()))

    def _cunning(self) -> dict[str, float]:
        """For each bluff, the skill of its writer."""
        return {guest.bluff: guest.skill for guest in self.guests}

    def _plan_for(self, at: int) -> None:
        self.played[-1].players.add(at)
        if self.room.view.step == "race" and not self.guests[at].has_answered:
            self._note_asked(at)
        view, guest, you, speed = self.room.view, self.guests[at], self.told[at], self._speed
        if you.player == view.turn and view.actions:
            types = "solve" in view.actions and guest.knows(self._board)
            self._plan(speed.typing if types else speed.move, self._move, at, view.prompt)
        elif you.seat in view.buzzers and guest.knows(self._board):
            self._plan(speed.move / 2, self._buzz, at, view.prompt)
        if view.picking and not self._is_up(at):
            self._plan(speed.move, self._pick, at, view.spin_number)
        if not self._is_up(at) and guest.will_answer(self._board):
            self._plan(speed.typing, self._guess, at, view.puzzle)

    def _plan(self, seconds: float, act: Callable[[int, int], None], at: int, aim: int) -> None:
        if (act, at, aim) not in self._planned:
            self._planned.add((act, at, aim))
            self._note_asked(at)
            when = self.room.now + seconds * self._chance.uniform(0.5, 1.5)
            deed: Callable[[], None] = partial(act, at, aim)
            heapq.heappush(self._plans, (when, next(self._order), deed))

    def _note_asked(self, at: int) -> None:
        if (since := self._idle_since[at]) is not None:
            self.waits.append(self.room.now - since)
            self._idle_since[at] = None

    def _is_up(self, at: int) -> bool:
        view = self.room.view
        return view.turn == self.told[at].player and view.style != "all_play"

    def _move(self, at: int, prompt: int) -> None:
        if self.room.view.prompt == prompt and self.room.view.actions:
            kind, fields = self.guests[at].move(self._board)
            self._send(at, kind, **fields)

    def _buzz(self, at: int, prompt: int) -> None:
        self._planned.remove((self._buzz, at, prompt))
        self._send(at, "buzz", prompt=prompt)

    def _pick(self, at: int, spin_number: int) -> None:
        view = self.room.view
        if view.spin_number == spin_number and view.pickable:
            self._send(at, "pick", letter=self.guests[at].pick(self._board, self._favourites))
            self._plan_for(at)

    def _guess(self, at: int, puzzle: int) -> None:
        self._planned.remove((self._guess, at, puzzle))
        guest, phrase = self.guests[at], self._board.phrase
        text = phrase if guest.knows(self._board) else self._chance.choice(self._phrases)
        if self._send(at, "guess", text=text, puzzle=puzzle):
            guest.has_answered, guest.jumps_at = text == phrase, None

    def _send(self, at: int, kind: str, **fields: object) -> bool:
        is_taken: bool = self.room.send(self._clients[at], kind, **fields)["ok"]
        self._idle_since[at] = self.room.now
        if is_taken and kind in _SCORING and not self.told[at].solved:
            self.decided_at[at].append(self.room.now)
        return is_taken
