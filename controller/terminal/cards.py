"""The cards on the TV, in words."""

from collections.abc import Iterator, Sequence

from controller.terminal.snapshot import Snapshot
from engine.game.cards import CardKind
from engine.game.state import StepName
from engine.protocol.show import FarCard, ShownGuest

_CREDITS: dict[str, str] = {
    CardKind.LIE: "terminal.card.lie",
    CardKind.STAKE: "terminal.card.stake",
    CardKind.FAVOURITE: "terminal.card.written",
    CardKind.UNPLAYED: "terminal.card.written",
}


def on_stage(now: Snapshot) -> tuple[FarCard, ...]:
    """The card in the spotlight, or else all that have something to say to this guest."""
    cards, you = now.show.cards, now.you
    if lit := tuple(card for card in cards if card.id == now.show.spotlight):
        return lit
    if now.view.step != StepName.VOTE:
        return tuple(card for card in cards if card.votes or card.authors)
    has_no_ballot = you.sits_out or (you.question == now.view.question and not you.choices)
    return cards if has_no_ballot else ()


def card_line(card: FarCard, now: Snapshot) -> str:
    return " · ".join([" ".join(filter(None, (card.caption, card.text))), *details(card, now)])


def details(card: FarCard, now: Snapshot) -> Iterator[str]:
    """What the room knows of a card besides its text."""
    say = now.words.say
    if card.votes:
        unnamed = card.votes - len(card.voters)
        others = [say("terminal.card.others", count=unnamed)] if unnamed else []
        chosen = say("terminal.card.chosen", names=(*_names(card.voters), *others))
        yield _with_points(chosen, card.reward, now)
    if card.kind == CardKind.TRUTH:
        yield say("terminal.card.truth")
    elif card.authors and (credit := _CREDITS.get(card.kind)):
        yield _with_points(say(credit, names=_names(card.authors)), card.points, now)
    if card.hearts:
        yield say("terminal.card.hearts", count=card.hearts)


def _names(guests: Sequence[ShownGuest]) -> tuple[str, ...]:
    return tuple(guest.name for guest in guests)


def _with_points(words: str, points: int, now: Snapshot) -> str:
    return f"{words} ({'+' * (points > 0)}{now.words.number(points)})" if points else words
