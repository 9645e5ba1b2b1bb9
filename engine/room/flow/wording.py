"""A round's words, with the names that only the room knows."""

from collections.abc import Sequence

from engine.game.state import Round
from engine.language.catalogue import Catalogue
from engine.language.text import Text, t
from engine.room.parts.guests import Guests
from engine.room.parts.state import RoomState
from engine.room.setup import Setup

MOST_NAMES = 4


def with_names(guests: Guests, text: Text | str) -> Text | str:
    if isinstance(text, str) or not isinstance(ids := text.arguments.get("guests"), tuple):
        return text
    named = [guest.podium_name for guest in map(guests.get, map(str, ids)) if guest]
    return t(text.key, **text.arguments, names=_few(named or [t("name.someone")]))


def said(room: RoomState, text: Text | str) -> str:
    return put_in_words(room.setup, room.words, with_names(room.guests, text))


def put_in_words(setup: Setup, words: Catalogue, text: Text | str) -> str:
    """Each language has prompts of its own, so one stays in the language it was `asked_in`."""
    asked_in = text.arguments.get("asked_in") if isinstance(text, Text) else None
    if isinstance(asked_in, str) and asked_in != words.locale.language:
        words = setup.catalogue(asked_in)
    return words.render(text)


def category_and_clue(room: RoomState, round_: Round) -> tuple[str | None, Text | str | None]:
    if round_.written and round_.has_puzzle:
        return room.say(f"round_name.{round_.kind}"), round_.written.prompt
    return round_.puzzle.category, round_.puzzle.clue


def _few(people: Sequence[Text | str]) -> tuple[Text | str, ...]:
    if len(people) <= MOST_NAMES:
        return tuple(people)
    return (*people[: MOST_NAMES - 1], t("name.others", count=len(people) - MOST_NAMES + 1))
