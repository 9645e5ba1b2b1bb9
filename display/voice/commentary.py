"""What the host says about each event. A wrong solution from a podium is never spoken."""

from collections.abc import Callable, Iterator

from display.voice.cards import in_the_spotlight
from display.voice.line import Priority
from display.voice.remark import Occasion, Remark, quotation
from display.voice.wording import Wording, amount, plain, sentence_case
from engine.game.events import Kind
from engine.game.state import Status
from engine.protocol.picture import Picture
from engine.protocol.view import Device, View
from engine.rules.traits import RoundStyle

_MOST_NAMED = 3


def remarks(occasion: Occasion) -> Iterator[Remark]:
    kind, quip = occasion.event.kind, occasion.picture.quip
    if quip and kind != Kind.SAID:
        yield Remark(plain(quip), after=0.1)
    elif kind in _SINGLE:
        yield occasion.about(*_SINGLE[kind])
    if kind in _SEVERAL:
        yield from _SEVERAL[kind](occasion)


def heading(picture: Picture, wording: Wording, after: float = 0) -> Iterator[Remark]:
    view = picture.view
    yield from _quoted(wording, "category", view.category, after)
    yield from _quoted(wording, "clue", view.clue, after)
    if view.initials:
        words = wording.say("voice.initials", letters=wording.letters(view.initials))
        yield Remark(words, Priority.DETAIL, after)


def _quoted(wording: Wording, what: str, text: str | None, after: float = 0.2) -> Iterator[Remark]:
    if text:
        words = wording.say(f"voice.{what}", text=sentence_case(text))
        yield Remark(words, Priority.DETAIL, after, needs=text)


def _opening(view: View, wording: Wording) -> str | None:
    """The entry for this kind of round, or else for its style."""
    if view.round_kind == "about_us":
        return "voice.open.about_answer" if view.board else "voice.open.about_us"
    keys = (f"voice.open.{name}" for name in (view.round_kind, view.style))
    return next((key for key in keys if key in wording.words), None)


def _opened(occasion: Occasion) -> Iterator[Remark]:
    view, say = occasion.picture.view, occasion.wording.say
    opening = f"voice.twist.{view.twist}" if view.twist else _opening(view, occasion.wording)
    if view.last_round:
        yield Remark(say("voice.open.last"), after=0.2)
    elif not opening:
        yield Remark(say("voice.open.round", number=view.round), after=0.2)
    if opening:
        yield Remark(say(opening), Priority.DETAIL if view.last_round else Priority.NEWS, 0.2)
    elif view.style != RoundStyle.TURNS and view.lesson:
        yield Remark(plain(view.lesson), Priority.DETAIL, 0.2)
    if view.doubled:
        yield Remark(say("voice.open.doubled"), Priority.DETAIL, 0.2)
    yield from heading(occasion.picture, occasion.wording, 0.55)
    if view.author:
        yield Remark(say("voice.author", name=view.author), Priority.DETAIL, 0.55)


def _spun(occasion: Occasion) -> Iterator[Remark]:
    # Most spins go by in silence, or the voice would never stop.
    if occasion.picture.beat and occasion.picture.beat.number % 3 == 0:
        yield occasion.about("voice.spun", Priority.ASIDE, 0.15)


def _landed(occasion: Occasion) -> Iterator[Remark]:
    spin = occasion.picture.view.spin
    yield occasion.about("voice.landed")
    if spin and spin.label:
        yield Remark(
            occasion.wording.say("voice.wedge", text=sentence_case(spin.label)), Priority.ASIDE, 1.5
        )


def _called(occasion: Occasion) -> Iterator[Remark]:
    has_word = occasion.wording.letter(occasion.event.text)["word"]
    yield occasion.about("voice.called" if has_word else "voice.called_plain")


def _found(occasion: Occasion) -> Iterator[Remark]:
    event = occasion.event
    yield occasion.about("voice.found")
    # A bot would move again before the sum had been said.
    is_person = (
        event.seat is not None and occasion.picture.view.players[event.seat].kind != Device.BOT
    )
    if event.amount and event.count > 1 and is_person:
        yield occasion.about("voice.earned", Priority.ASIDE, 0.9)


def _given(occasion: Occasion) -> Iterator[Remark]:
    letters = occasion.wording.letters(occasion.event.text)
    yield Remark(occasion.wording.say("voice.given", letters=letters), Priority.DETAIL)


def _phrase(occasion: Occasion) -> Remark:
    return quotation(occasion.picture.view.board, 0.3)


def _solved(occasion: Occasion) -> Iterator[Remark]:
    yield occasion.about("voice.solved", after=0.15)
    yield _phrase(occasion)
    if occasion.event.amount:
        yield occasion.about("voice.winnings", Priority.DETAIL, 0.3)


def _unsolved(occasion: Occasion) -> Iterator[Remark]:
    yield occasion.about("voice.unsolved", after=0.15)
    yield _phrase(occasion)


def _revealed(occasion: Occasion) -> Iterator[Remark]:
    yield occasion.about("voice.revealed", after=0.15)
    yield _phrase(occasion)
    solvers, say = occasion.picture.solvers, occasion.wording.say
    if len(solvers) > _MOST_NAMED:
        yield Remark(
            say("voice.solvers_many", count=len(solvers), name=solvers[0]), Priority.DETAIL
        )
    elif solvers:
        yield Remark(say("voice.solvers", names=solvers), Priority.DETAIL)


def _envelope(occasion: Occasion) -> Iterator[Remark]:
    yield _phrase(occasion)
    yield occasion.about("voice.envelope", Priority.ASIDE, 0.7)


def _said(occasion: Occasion) -> Iterator[Remark]:
    picture = occasion.picture
    if not in_the_spotlight(picture):  # Or else it has to wait for the card to be turned.
        yield Remark(plain(picture.view.line), after=0.05)


def _qualified(occasion: Occasion) -> Iterator[Remark]:
    names = tuple(p.name for p in occasion.picture.view.players if p.status != Status.VACANT)
    yield Remark(occasion.wording.say("voice.qualified", names=names), after=0.2)


def _standings(occasion: Occasion) -> Iterator[Remark]:
    picture, say = occasion.picture, occasion.wording.say
    if picture.view.podiums:
        unit = picture.view.unit
        scores = [(p.name, p.total) for p in picture.view.players if p.status != Status.VACANT]
    else:
        unit, scores = "points", [(rank.name, rank.points) for rank in picture.ranking]
    best = max((score for _, score in scores), default=0)
    names = tuple(name for name, score in scores if score == best)
    if len(scores) < 2 or best <= 0:
        return
    if picture.new_leader:
        text = say("voice.new_leader", name=picture.new_leader.name)
    elif len(names) > _MOST_NAMED:
        text = say("voice.level_many")
    elif len(names) > 1:
        text = say("voice.level", names=names)
    else:
        text = say("voice.leader", name=names[0])
    after = 0.5 if picture.new_leader else 0.3
    yield Remark(text, Priority.DETAIL, after)
    score = say("voice.top_score", amount=amount(best, unit))
    yield Remark(score, Priority.DETAIL, after, within_beat=True)


_SINGLE: dict[Kind, tuple[str, Priority, float]] = {
    Kind.BANKRUPT: ("voice.bankrupt", Priority.NEWS, 0.4),
    Kind.LOSE_TURN: ("voice.lose_turn", Priority.NEWS, 0.3),
    Kind.RESPIN: ("voice.respin", Priority.NEWS, 0.1),
    Kind.MISSED: ("voice.missed", Priority.NEWS, 0.3),
    Kind.REPEATED: ("voice.repeated", Priority.NEWS, 0.3),
    Kind.NO_CONSONANTS: ("voice.no_consonants", Priority.NEWS, 0.2),
    Kind.FREE_SPIN_WON: ("voice.free_spin_won", Priority.NEWS, 0.2),
    Kind.FREE_SPIN_USED: ("voice.free_spin_used", Priority.NEWS, 0.2),
    Kind.PRIZE_TAKEN: ("voice.prize", Priority.NEWS, 0.2),
    Kind.PASSED: ("voice.passed", Priority.ASIDE, 0),
    Kind.TIMED_OUT: ("voice.timed_out", Priority.NEWS, 0.3),
    Kind.SKIPPED: ("voice.skipped", Priority.ASIDE, 0),
    Kind.BUZZED: ("voice.buzzed", Priority.NEWS, 0.5),
    Kind.GUESSED: ("voice.guessed", Priority.ASIDE, 0),
    Kind.WRONG: ("voice.wrong", Priority.NEWS, 0.2),
    Kind.TIME_CALLED: ("voice.time_called", Priority.NEWS, 0.3),
    Kind.LAST_CHANCE: ("voice.last_chance", Priority.NEWS, 0.08),
    Kind.VOTED: ("voice.voted", Priority.ASIDE, 0.15),
    Kind.BONUS_WON: ("voice.bonus_won", Priority.NEWS, 0.3),
    Kind.BONUS_LOST: ("voice.bonus_lost", Priority.NEWS, 0.3),
}

_SEVERAL: dict[Kind, Callable[[Occasion], Iterator[Remark]]] = {
    Kind.ROUND_OPENED: _opened,
    Kind.UNCOVERED: lambda occasion: _quoted(occasion.wording, "clue", occasion.picture.view.clue),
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
    Kind.SAID: _said,
    Kind.QUALIFIED: _qualified,
    Kind.STANDINGS: _standings,
}
