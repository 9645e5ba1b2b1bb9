"""A sentence that has no language yet."""

from msgspec import Struct


class Text(Struct, frozen=True, omit_defaults=True):
    """A key of the catalogue and its arguments. A `str` argument is people's own text."""

    key: str
    arguments: "dict[str, Argument]" = {}


Argument = str | int | Text | tuple[str | Text, ...]


def t(key: str, /, **arguments: Argument) -> Text:
    return Text(key, arguments)


def naming(words: Text, *guests: str) -> Text:
    """The game knows no names. The room puts those of these guests in place of `{names}`."""
    return t(words.key, **words.arguments, guests=guests)


def money(amount: int, unit: str) -> Text:
    return t(f"money.{unit}", amount=amount)
