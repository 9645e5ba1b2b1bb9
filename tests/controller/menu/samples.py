"""For the tests of both menus."""

import re

from engine.protocol.offer import Choice, Input, InputKind, Offer, OpenMove, Place, Section
from engine.protocol.private import Ballot

NEW_COMMAND = Offer(
    "toast",
    "Propose a toast",
    (
        Input("glass", InputKind.FIXED, value="tall"),
        Input("player", InputKind.GUEST, excluded=("p1",)),
        Input("words", InputKind.TEXT, least=1, most=20),
        Input("sips", InputKind.NUMBER, least=1, most=99),
        Input("standing", InputKind.SWITCH),
        Input("drink", InputKind.CHOICE, choices=(Choice(1, "Tea"), Choice(2, "Cider"))),
        Input("snacks", InputKind.CHOICES, choices=(Choice("n", "Nuts"), Choice("o", "Olives"))),
    ),
    "toast",
    Section.GUESTS,
    Place.MENU,
    confirm="Now?",
    aim="puzzle",
)
"""A command that no room has, with every kind of input."""

NEW_COMMAND_FILLED = {
    "type": "toast", "glass": "tall", "player": "p2", "words": "Cheers", "sips": 12,
    "standing": False, "drink": 2, "snacks": ("n", "o"),
}  # fmt: skip

NEW_MOVES = {
    move.type: move
    for move in (
        OpenMove("hold", "Hold"),
        OpenMove("gamble", "Gamble"),
        OpenMove("ban_letter", "Ban a letter", Input("banned", InputKind.LETTER, letters="XYZ")),
        OpenMove("rhyme", "Rhyme", Input("word", InputKind.TEXT, least=1, most=20)),
        OpenMove("race", "Race", Input("phrase", InputKind.SOLUTION)),
        OpenMove("stake", "Stake", Input("amount", InputKind.NUMBER, least=0, most=1000)),
        OpenMove("elect", "Elect", Input("option", InputKind.CHOICE)),
    )
}
"""Moves that no round has, with every kind of input."""

OPTIONS = Ballot("a", "APPLE PIE"), Ballot("b", "BEAN STEW")


def untranslated(shown):
    """The words in Latin letters that are outside the pseudo-language's marks."""
    while (outer := re.sub("«[^«»]*»", " ", shown)) != shown:
        shown = outer
    return set(re.findall(r"\b[A-Za-z][a-z]+\b", shown))
