"""Giving a heart to someone else's card, and paying the favourite."""

from collections import Counter

from engine.game.asks import Choosing, Option
from engine.game.cards import CardKind, Showing
from engine.game.play import Play
from engine.game.state import Game
from engine.game.step import Answers
from engine.language.text import t


def hearts_for(kind: CardKind) -> Choosing:
    """Among the cards that the room can see to be of this kind."""

    def options(game: Game, guest: str) -> tuple[Option, ...]:
        seen = (card.id for card in game.round.cards_on_show if card.kind is kind)
        cards = filter(None, map(game.round.card, seen))
        own = set(game.company.device_of(guest))
        return tuple(Option(card.id, card.text) for card in cards if own.isdisjoint(card.authors))

    return Choosing(options, in_public=lambda game: options(game, ""))


def pay_favourites(play: Play, hearts: Answers, points: int) -> None:
    """Cards with equally many hearts each earn the points."""
    counts = Counter(hearts.values())
    loved = [card for card in play.round.cards if counts[card.id] and not card.struck]
    most = max((counts[card.id] for card in loved), default=0)
    best = [card for card in loved if counts[card.id] == most]
    for card in loved:
        play.change_card(card, hearts=counts[card.id])
    for card in best:
        paid = points * play.game.multiplier
        play.change_card(card, kind=CardKind.FAVOURITE, showing=Showing.ALL, points=paid)
    authors = dict.fromkeys(author for card in best for author in card.authors)
    for author in authors:
        play.award(author, points)
    if best:
        play.change_round(spotlight=best[0].id if len(best) == 1 else None)
        play.say(t("hearts.favourite", count=len(best)), *authors)
