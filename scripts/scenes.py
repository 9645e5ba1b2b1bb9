"""Every scene of the TV, taken from real games, for renders, tests and benchmarks."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from pygame import Surface

from display.tv.backend import Signage
from display.tv.director import Director
from display.tv.scenes.overlays import Remote
from engine.game.events import Kind
from engine.protocol.picture import Picture
from engine.protocol.private import REACTIONS
from engine.room.rehearsal import Rehearsal
from engine.rules.sets import RULE_SETS
from engine.rules.wedge import BANKRUPT, FREE_SPIN, LOSE_TURN, Prize, points, prize_wedge
from engine.words.puzzle import Puzzle, make_puzzle
from puzzles.bundled import bundled_pack

SIGNAGE = Signage("http://192.168.1.20:8484/KWRT", "KWRT", puzzles="1,204 puzzles loaded")
NAMES = ("Ann", "Bo", "Chidi", "Dee", "Eli", "Farah", "Gus", "Hana", "Ivo", "Jun")
WIDEST_NAMES = tuple("W" * 15 + last for last in "WMQOGDHNUA")
_THINKING_SECONDS, _BUZZ_SECONDS = 3, 0.4

Reel = list[tuple[float, Picture]]
"""Pictures, each with the time at which it came."""


@dataclass(frozen=True)
class Shot:
    reel: Reel
    """The picture to show, after a few that lead up to it."""
    seconds: float
    """How long after that picture came."""
    signage: Signage = SIGNAGE
    remote: Remote = field(default_factory=Remote)

    def roll(self, surface: Surface, director: Director) -> float:
        """Draws the lead-up. Returns the time at which the shot's picture comes."""
        director.remote = self.remote
        for (start, picture), (end, _) in zip(self.reel, self.reel[1:], strict=False):
            self.draw(surface, director, start, picture)
            self.draw(surface, director, end, picture)
        return self.reel[-1][0]

    def draw(
        self, surface: Surface, director: Director, now: float, picture: Picture | None = None
    ) -> None:
        director.frame(surface, picture or self.reel[-1][1], self.signage, now, "Tab menu")

    def render(self, size: tuple[int, int]) -> Surface:
        surface, director = Surface(size, depth=32), Director()
        start = self.roll(surface, director)
        for step in range(4):
            self.draw(surface, director, start + self.seconds * step / 3)
        return surface


class _Party:
    """Guests who play plausibly, and a record of all that the TV was given."""

    def __init__(self, rehearsal: Rehearsal, names: Sequence[str], seed: int = 0) -> None:
        self.room = rehearsal
        self.reel: Reel = [(0, rehearsal.picture)]
        self.clients = [rehearsal.join(name) for name in names]
        self._chance = random.Random(seed)
        self.wait(1)

    def wait(self, seconds: float) -> None:
        self.reel.append((self.room.now, self.room.picture))
        self.room.advance(seconds)

    def shot(self, seconds: float = 2) -> Shot:
        self.wait(0.3)
        self.wait(0)
        return Shot(self.reel[-3:], seconds)

    def play(self) -> Reel:
        self.room.operate("start")
        while self.room.view.phase == "playing":
            if beat := self.room.picture.beat:
                self.wait(beat.started + beat.seconds - self.room.now)
            else:
                self.wait(_THINKING_SECONDS)
                self._move()
        self.wait(0)
        return self.reel

    def _move(self) -> None:
        room, view, chance = self.room, self.room.view, self._chance
        phrase = room.phrase
        hidden = view.board.count("_") / len(view.board)
        if hidden < 0.6 and len(self.clients) > 4:
            room.send(chance.choice(self.clients[4:]), "guess", text=phrase)
        if "buzz" in view.actions:
            if hidden < 0.6:
                room.send(chance.choice(self.clients[:4]), "buzz")
                room.advance(_BUZZ_SECONDS)
        elif "solve" in view.actions and (hidden < 0.3 or "spin" not in view.actions):
            guess = phrase if chance.random() < 0.7 else "A SHOT IN THE DARK"
            room.send(room.client_up, "solve", text=guess)
        elif view.actions:
            move = "buy" if "buy" in view.actions and chance.random() < 0.3 else view.actions[0]
            unused = [key for key in view.alphabet if key not in view.called + view.picks]
            keys = [key for key in unused if (key in view.vowels) == (move == "buy")]
            weights = [1 + 8 * phrase.count(key) for key in keys]
            letter = chance.choices(keys, weights)[0] if keys else ""
            room.send(room.client_up, move, letter=letter)


def _find(reels: Iterable[Reel], wanted: Callable[[Picture], object], share: float) -> Shot:
    """The last such picture of the first game that has one, a share of the way through."""
    for reel in reels:
        for index in reversed(range(2, len(reel))):
            if wanted(picture := reel[index][1]):
                seconds = picture.beat.seconds if picture.beat else _THINKING_SECONDS
                return Shot(reel[max(index - 3, 0) : index + 1], share * seconds)
    raise LookupError("no game reached this scene")


def _beat(kind: Kind, tiles: int = 0) -> Callable[[Picture], object]:
    return lambda p: p.beat and p.beat.event.kind == kind and p.beat.event.count >= tiles


def _step(kind: str, step: str) -> Callable[[Picture], object]:
    return lambda p: (p.view.round_kind, p.view.step) == (kind, step)


_MOMENTS: dict[str, tuple[Callable[[Picture], object], float]] = {
    "title": (lambda p: _beat(Kind.ROUND_OPENED)(p) and p.view.round == 3, 0.3),
    "filling": (_beat(Kind.ROUND_OPENED), 0.7),
    "board": (lambda p: _step("standard", "choose")(p) and len(p.view.missed) > 1, 0.9),
    "spin-fast": (_beat(Kind.SPUN), 0.2),
    "spin-slow": (lambda p: _beat(Kind.SPUN)(p) and len(p.view.called) > 4, 0.7),
    "spin": (_step("standard", "consonant"), 0.5),
    "reveal": (_beat(Kind.CALLED, 3), 0.56),
    "found": (lambda p: p.beat and _beat(Kind.FOUND, 2)(p) and p.beat.event.amount, 0.6),
    "missed": (_beat(Kind.MISSED), 0.6),
    "bankrupt": (_beat(Kind.BANKRUPT), 0.5),
    "lose-turn": (_beat(Kind.LOSE_TURN), 0.6),
    "prize": (_beat(Kind.PRIZE_TAKEN), 0.6),
    "free-spin": (_step("standard", "free_spin"), 0.5),
    "wrong": (_beat(Kind.WRONG), 0.6),
    "solved": (_beat(Kind.SOLVED), 0.36),
    "standings": (_beat(Kind.STANDINGS), 0.9),
    "toss-up": (_step("toss_up", "buzz"), 0.5),
    "buzzed": (_beat(Kind.BUZZED), 0.9),
    "speed": (_step("speed", "letter"), 0.5),
    "bonus": (_step("bonus", "vowel"), 0.5),
    "bonus-prize": (lambda p: _beat(Kind.BONUS_WON)(p) or _beat(Kind.BONUS_LOST)(p), 0.9),
    "finale": (lambda p: p.view.phase == "over", 1.1),
}


@cache
def _puzzles() -> list[Puzzle]:
    return [puzzle for puzzle in bundled_pack("general") if len(puzzle.phrase) > 22][::9]


@cache
def _game(seed: int) -> Reel:
    rehearsal = Rehearsal(_puzzles(), "show" if seed else "classic", seed=seed, rounds=4)
    return _Party(rehearsal, NAMES, seed).play()


def _lobbies(puzzles: Sequence[Puzzle]) -> Iterator[tuple[str, Shot]]:
    empty = _Party(Rehearsal(puzzles), ()).shot()
    yield "lobby", _Party(Rehearsal(puzzles), NAMES[:3]).shot()
    yield "lobby-empty", empty
    yield "lobby-help", replace(empty, seconds=61)
    yield "lobby-offline", replace(empty, signage=replace(SIGNAGE, has_network=False))
    teams = _Party(Rehearsal(puzzles, "show"), NAMES)
    teams.room.operate("settings", teams=3)
    yield "lobby-teams", teams.shot()
    yield "lobby-widest", _Party(Rehearsal(puzzles), WIDEST_NAMES).shot()


def _interruptions(puzzles: Sequence[Puzzle]) -> Iterator[tuple[str, Shot]]:
    party = _Party(Rehearsal(puzzles), NAMES)
    party.room.operate("settings", teams=2)
    party.room.operate("start")
    party.room.settle()
    teams = party.shot()
    yield "teams", teams
    yield "large-code", replace(teams, remote=Remote(large_code=True))
    yield "volume", replace(teams, remote=Remote(volume_set_at=party.room.now + 1, volume=0.6))
    yield "quit", replace(teams, remote=Remote(quit_asked_at=party.room.now))
    for client, reaction in zip(party.clients, REACTIONS * 2, strict=False):
        party.room.send(client, "react", reaction=reaction)
        party.wait(0.2)
    party.room.operate("skip_turn")
    warning = "The game cannot be saved: the disk is full"
    yield "reactions", replace(party.shot(0.2), signage=replace(SIGNAGE, warning=warning))
    party.room.operate("pause")
    yield "paused", party.shot()
    demo = _Party(Rehearsal(puzzles, demo=True), ())
    demo.room.advance(15)
    yield "demo", demo.shot()


def _extremes() -> Iterator[tuple[str, Shot]]:
    """The widest names, the largest scores, the longest phrases, and the oddest disks."""
    category = "Things That Somebody's Grandmother Would Say at a Wedding Reception in Wyoming"
    english = "WHENEVER YOU FIND YOURSELF WONDERING WHETHER THE WASHING-UP WILL WAIT, " * 2
    polish = "ZAŻÓŁĆ GĘŚLĄ JAŹŃ W SZCZEBRZESZYNIE, GDZIE CHRZĄSZCZ BRZMI W TRZCINIE"
    prizes = [prize_wedge(Prize(name)) for name in ("Skip the dishes all week", "A pony")]
    many = (*(points(1000 * n) for n in range(1, 32)), *prizes, BANKRUPT, LOSE_TURN, FREE_SPIN)
    few = (points(25_000), prizes[0], points(50), BANKRUPT)
    for name, puzzle, wedges in (
        ("widest", make_puzzle(english[:115], category), many),
        ("polish", make_puzzle(polish, "Łamańce", "pl"), few),
    ):
        rules = replace(RULE_SETS["cutthroat"], wedges=wedges, banks="everyone").with_rounds(2)
        pack = [puzzle, replace(puzzle, phrase=puzzle.phrase + "!")]
        reel = _Party(Rehearsal(pack, rules), WIDEST_NAMES).play()
        for moment in ("spin", "solved", "standings", "finale"):
            yield f"{name}-{moment}", _find([reel], *_MOMENTS[moment])


@cache
def shots() -> dict[str, Shot]:
    played = {name: _find(map(_game, range(20)), *moment) for name, moment in _MOMENTS.items()}
    return dict([*_lobbies(_puzzles()), *played.items(), *_interruptions(_puzzles()), *_extremes()])
