"""A sentence that the host may say, and what it takes to word one about an event."""

from dataclasses import dataclass

from display.voice.line import Priority
from display.voice.wording import Wording, amount, plain, sentence_case
from engine.game.events import Event
from engine.language.text import Text
from engine.protocol.picture import Picture


@dataclass(frozen=True)
class Remark:
    text: str
    rank: Priority = Priority.NEWS
    after: float = 0
    """The share of the beat that must pass first, for the screen to show it or an effect to end."""
    quotes_puzzle: bool = False
    within_beat: bool = False
    """Said only if it can end about when the beat does. Half of an amount would mislead."""
    needs: str | None = None
    """As `SpokenLine.needs`."""


def quotation(text: str, after: float = 0) -> Remark:
    """A phrase or a card, in the puzzle's language."""
    return Remark(plain(sentence_case(text)), Priority.DETAIL, after, True, needs=text)


def on_the_tv(picture: Picture) -> set[str | None]:
    """Whatever a line can need."""
    view = picture.view
    return {None, view.board, view.clue, view.category, *(card.text for card in picture.cards)}


@dataclass(frozen=True)
class Occasion:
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

    def about(self, key: str, rank: Priority = Priority.NEWS, after: float = 0) -> Remark:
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
