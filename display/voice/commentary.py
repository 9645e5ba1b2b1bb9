"""What the host says about each event. Nothing here speaks a guess, so none can offend."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from display.voice.line import Rank
from display.voice.wording import Wording, amount, calm, plain
from engine.game.events import Event, Kind
from engine.language.text import Text
from engine.protocol.picture import Picture

_MOST_NAMED = 3


@dataclass(frozen=True)
class Remark:
    text: str
    rank: Rank = Rank.NEWS
    after: float = 0
    """The share of the beat that must pass first, for the screen to show it or a sting to end."""
    quotes_puzzle: bool = False
    within_beat: bool = False
    """Said only if it can end about when the beat does. Half of an amount would mislead."""


@dataclass(frozen=True)
class Scene:
    """An event, with what it takes to put it into words."""

    event: Event
    picture: Picture
    wording: Wording

    @property
    def name(self) -> str:
        seat, players = self.event.seat, self.picture.view.players
        if seat is None or seat >= len(players):
            return name_of_turn(self.picture)
        return players[seat].up or players[seat].name

    def money(self, number: int) -> Text:
        return amount(number, self.picture.view.unit)

    def about(self, key: str, rank: Rank = Rank.NEWS, after: float = 0) -> Remark:
        """An entry that may use the event's name, amount, count, text and letter."""
        event = self.event
        text = self.wording.say(
            key,
            name=self.name,
            amount=self.money(event.amount),
            count=event.count,
            text=event.text,
            **self.wording.letter(event.text[:1]),
        )
        return Remark(text, rank, after)


def name_of_turn(picture: Picture) -> str:
    """In All Play, whoever spins need not have a seat."""
    turn = picture.view.turn
    seated = (player.up or player.name for player in picture.view.players if player.id == turn)
    guests = (guest.name for guest in picture.menu.guests if guest.id == turn)
    return next(seated, None) or next(guests, "")


def remarks(scene: Scene) -> Iterator[Remark]:
    kind = scene.event.kind
    if kind in _SINGLE:
        yield scene.about(*_SINGLE[kind])
    elif kind in _SEVERAL:
        yield from _SEVERAL[kind](scene)


def heading(picture: Picture, wording: Wording, after: float = 0) -> Iterator[Remark]:
    view = picture.view
    if view.category:
        yield Remark(wording.say("voice.category", text=calm(view.category)), Rank.DETAIL, after)
    if view.clue:
        yield Remark(wording.say("voice.clue", text=calm(view.clue)), Rank.DETAIL, after)


_OPENINGS = {
    "buzz": "voice.open.buzz",
    "bonus": "voice.open.bonus",
    "all_play": "voice.open.all_play",
    "speed": "voice.open.speed",
}


def _opened(scene: Scene) -> Iterator[Remark]:
    view, say = scene.picture.view, scene.wording.say
    opening = _OPENINGS.get(view.style or "")
    if view.last_round:
        yield Remark(say("voice.open.last"), after=0.2)
    elif not opening:
        yield Remark(say("voice.open.round", number=view.round), after=0.2)
    if opening:
        yield Remark(say(opening), Rank.DETAIL if view.last_round else Rank.NEWS, 0.2)
    if view.doubled:
        yield Remark(say("voice.open.doubled"), Rank.DETAIL, 0.2)
    yield from heading(scene.picture, scene.wording, 0.55)
    if view.author:
        yield Remark(say("voice.author", name=view.author), Rank.DETAIL, 0.55)


def _spun(scene: Scene) -> Iterator[Remark]:
    # Most spins go by in silence, or the voice would never stop.
    if scene.picture.beat and scene.picture.beat.number % 3 == 0:
        yield scene.about("voice.spun", Rank.ASIDE, 0.15)


def _landed(scene: Scene) -> Iterator[Remark]:
    spin = scene.picture.view.spin
    yield scene.about("voice.landed")
    if spin and spin.label:
        yield Remark(scene.wording.say("voice.wedge", text=calm(spin.label)), Rank.ASIDE, 1.5)


def _called(scene: Scene) -> Iterator[Remark]:
    has_word = scene.wording.letter(scene.event.text)["word"]
    yield scene.about("voice.called" if has_word else "voice.called_plain")


def _found(scene: Scene) -> Iterator[Remark]:
    event = scene.event
    yield scene.about("voice.found")
    # A bot would move again before the sum had been said.
    is_person = event.seat is not None and scene.picture.view.players[event.seat].kind != "bot"
    if event.amount and event.count > 1 and is_person:
        yield scene.about("voice.earned", Rank.ASIDE, 0.9)


def _given(scene: Scene) -> Iterator[Remark]:
    letters = scene.wording.letters(scene.event.text)
    yield Remark(scene.wording.say("voice.given", letters=letters), Rank.DETAIL)


def _phrase(scene: Scene) -> Remark:
    return Remark(plain(calm(scene.picture.view.board)), Rank.DETAIL, 0.3, quotes_puzzle=True)


def _solved(scene: Scene) -> Iterator[Remark]:
    yield scene.about("voice.solved", after=0.15)
    yield _phrase(scene)
    if scene.event.amount:
        yield scene.about("voice.winnings", Rank.DETAIL, 0.3)


def _unsolved(scene: Scene) -> Iterator[Remark]:
    yield scene.about("voice.unsolved", after=0.15)
    yield _phrase(scene)


def _revealed(scene: Scene) -> Iterator[Remark]:
    yield scene.about("voice.revealed", after=0.15)
    yield _phrase(scene)
    solvers, say = scene.picture.solvers, scene.wording.say
    if len(solvers) > _MOST_NAMED:
        yield Remark(say("voice.solvers_many", count=len(solvers), name=solvers[0]), Rank.DETAIL)
    elif solvers:
        yield Remark(say("voice.solvers", names=solvers), Rank.DETAIL)


def _envelope(scene: Scene) -> Iterator[Remark]:
    yield _phrase(scene)
    yield scene.about("voice.envelope", Rank.ASIDE, 0.7)


def _qualified(scene: Scene) -> Iterator[Remark]:
    names = tuple(p.name for p in scene.picture.view.players if p.status != "vacant")
    yield Remark(scene.wording.say("voice.qualified", names=names), after=0.2)


def _standings(scene: Scene) -> Iterator[Remark]:
    picture, say = scene.picture, scene.wording.say
    if picture.view.podiums:
        unit = picture.view.unit
        scores = [(p.name, p.total) for p in picture.view.players if p.status != "vacant"]
    else:
        unit, scores = "points", [(rank.name, rank.points) for rank in picture.ranking]
    best = max((score for _, score in scores), default=0)
    names = tuple(name for name, score in scores if score == best)
    if len(scores) < 2 or best <= 0:
        return
    if len(names) > _MOST_NAMED:
        text = say("voice.level_many")
    elif len(names) > 1:
        text = say("voice.level", names=names)
    else:
        key = "voice.leader" if picture.new_leader is None else "voice.new_leader"
        text = say(key, name=names[0])
    after = 0.3 if picture.new_leader is None else 0.5
    yield Remark(text, Rank.DETAIL, after)
    score = say("voice.top_score", amount=amount(best, unit))
    yield Remark(score, Rank.DETAIL, after, within_beat=True)


_SINGLE: dict[Kind, tuple[str, Rank, float]] = {
    Kind.BANKRUPT: ("voice.bankrupt", Rank.NEWS, 0.4),
    Kind.LOSE_TURN: ("voice.lose_turn", Rank.NEWS, 0.3),
    Kind.RESPIN: ("voice.respin", Rank.NEWS, 0.1),
    Kind.MISSED: ("voice.missed", Rank.NEWS, 0.3),
    Kind.REPEATED: ("voice.repeated", Rank.NEWS, 0.3),
    Kind.NO_CONSONANTS: ("voice.no_consonants", Rank.NEWS, 0.2),
    Kind.FREE_SPIN_WON: ("voice.free_spin_won", Rank.NEWS, 0.2),
    Kind.FREE_SPIN_USED: ("voice.free_spin_used", Rank.NEWS, 0.2),
    Kind.PRIZE_TAKEN: ("voice.prize", Rank.NEWS, 0.2),
    Kind.PASSED: ("voice.passed", Rank.ASIDE, 0),
    Kind.TIMED_OUT: ("voice.timed_out", Rank.NEWS, 0.3),
    Kind.SKIPPED: ("voice.skipped", Rank.ASIDE, 0),
    Kind.BUZZED: ("voice.buzzed", Rank.NEWS, 0.5),
    Kind.GUESSED: ("voice.guessed", Rank.ASIDE, 0),
    Kind.WRONG: ("voice.wrong", Rank.NEWS, 0.2),
    Kind.TIME_CALLED: ("voice.time_called", Rank.NEWS, 0.3),
    Kind.LAST_CHANCE: ("voice.last_chance", Rank.NEWS, 0.08),
    Kind.VOTED: ("voice.voted", Rank.ASIDE, 0.15),
    Kind.BONUS_WON: ("voice.bonus_won", Rank.NEWS, 0.3),
    Kind.BONUS_LOST: ("voice.bonus_lost", Rank.NEWS, 0.3),
}

_SEVERAL: dict[Kind, Callable[[Scene], Iterator[Remark]]] = {
    Kind.ROUND_OPENED: _opened,
    Kind.SPUN: _spun,
    Kind.LANDED: _landed,
    Kind.CALLED: _called,
    Kind.PICKED: _called,
    Kind.FOUND: _found,
    Kind.GIVEN: _given,
    Kind.SOLVED: _solved,
    Kind.UNSOLVED: _unsolved,
    Kind.REVEALED: _revealed,
    Kind.ENVELOPE: _envelope,
    Kind.QUALIFIED: _qualified,
    Kind.STANDINGS: _standings,
}
