"""What a turned card says of its authors and its voters."""

import zlib

from msgspec.structs import replace

from engine.game.cards import Card, CardKind, Showing
from engine.game.state import Game
from engine.room.memory.chronicle import Chronicle
from engine.room.parts.memory import Deed
from engine.room.parts.state import RoomState
from engine.words.answers import letters_of


def count_cards(room: RoomState, shown: Game) -> None:
    """Each as it is turned. A crowd's other bluffs are counted when the round is over."""
    memory, round_ = room.memory, shown.round
    seen = (c for c in round_.cards if c.showing is Showing.ALL or round_.finished)
    cards = {_key(c): c for c in seen if not c.struck and _key(c) not in memory.counted_cards}
    if cards:
        with Chronicle(memory) as chronicle:
            for card in cards.values():
                _count_card(room, chronicle, shown, card)
        memory.note_cards(cards)


def _key(card: Card) -> str:
    """A lie is turned once more if it is the favourite."""
    return f"{card.kind} {card.id}"


def _count_card(room: RoomState, chronicle: Chronicle, shown: Game, card: Card) -> None:
    match card.kind:
        case CardKind.LIE:
            chronicle.note_each(card.authors, Deed.FOOLED, len(card.voters))
            chronicle.note_each(card.voters, Deed.BELIEVED)
            for victim in card.voters if len(card.authors) == 1 else ():
                _count_rivalry(chronicle, card.authors[0], victim)
        case CardKind.TRUTH:
            chronicle.note_each(card.voters + card.authors, Deed.FOUND_TRUTH)
        case CardKind.AUTHOR:
            chronicle.note_each(card.voters, Deed.NAMED_AUTHOR)
        case CardKind.STAKE:
            _count_stake(room, chronicle, card.authors[0], card.points)
        case CardKind.FAVOURITE if (
            _key(replace(card, kind=CardKind.LIE)) in room.memory.counted_cards
        ):
            chronicle.note_each(card.authors, Deed.LOVED_BLUFF)
        case CardKind.FAVOURITE if card.authors:
            chronicle.note_each(card.authors, Deed.FAVOURITE)
            letters = letters_of(str(card.text), shown.round.puzzle.language)
            if (joke := zlib.crc32(letters.encode())) in room.memory.jokes:
                chronicle.mention("old_joke", card.authors[0])
            room.memory.note_joke(joke)


def _count_rivalry(chronicle: Chronicle, liar: str, victim: str) -> None:
    fooled_by = chronicle.tale(victim).fooled_by
    times = fooled_by.get(liar, 0) + 1
    chronicle.change(victim, fooled_by={**fooled_by, liar: times})
    chronicle.mention("rivalry", liar, times, victim)
    if times == 1 and victim in chronicle.tale(liar).fooled_by:
        chronicle.mention("revenge", liar, other=victim)


def _count_stake(room: RoomState, chronicle: Chronicle, guest: str, points: int) -> None:
    chronicle.note(guest, Deed.STAKE_WON, points)
    sheet = room.ledger.sheet(guest)
    if 0 < sheet.before <= points:
        chronicle.mention("all_in_won", guest)
    elif points < 0 and not sheet.points:
        chronicle.note(guest, Deed.ALL_IN_LOST)
        times = chronicle.tale(guest).tonight[Deed.ALL_IN_LOST]
        chronicle.mention("all_in_lost_again", guest, times)
