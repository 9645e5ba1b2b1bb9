"""A solution being typed, and how it lies on the tiles. Only the room judges it."""

import unicodedata
from dataclasses import replace

from display.tv.keyboard.keys import Press
from display.tv.keyboard.line import TypedLine
from engine.language.catalogue import Catalogue
from engine.protocol.view import View
from engine.words.alphabet import SPELLINGS
from engine.words.puzzle import HIDDEN, LONGEST_PHRASE, upper

_ONE_TILE = ("OE", "AE", "UE", "TH", "IJ")
"""What Œ, Æ, Þ, Ĳ and the umlauts are when spelt out, the likeliest first."""


class Solution:
    def __init__(self) -> None:
        self.line = TypedLine()
        self._doubted = ""

    def edit(self, press: Press, view: View) -> None:
        if isinstance(press, str) and press.isdigit() and press not in view.board:
            return  # Someone else's key, pressed too late.
        self.line = self.line.edited(
            press.upper() if isinstance(press, str) else press, LONGEST_PHRASE
        )

    def select(self) -> None:
        self.line = replace(self.line, before=self.line.text, after="", selected=True)

    def phrase(self, view: View) -> str:
        """What Enter would send."""
        typed = self.line.text
        return typed if fits(typed, view) else _in_the_blanks(typed, view) or typed

    def objection(self, view: View, words: Catalogue) -> str | None:
        """A slip would cost the turn, so what cannot be right needs a second Enter."""
        if not self.line.text:
            return words.say("keyboard.solve.empty")
        if view.retries or self.line.text == self._doubted or fits(self.phrase(view), view):
            return None
        self._doubted = self.line.text
        return words.say("keyboard.solve.does_not_fit")


def fits(phrase: str, view: View) -> bool:
    """Whether it has the letters that show, and a letter for each blank."""
    typed = _bare(phrase)
    reached = {0}
    for tile in view.board:
        if tile == HIDDEN:
            pairs = {at + 2 for at in reached if typed.startswith(_ONE_TILE, at)}
            reached = pairs | {at + 1 for at in reached if at < len(typed)}
        elif spelt := _bare(tile):
            ways = {spelt, spelt[0], *[f"{spelt}E"] * (tile in "ÄÖÜ")}
            reached = {at + len(w) for at in reached for w in ways if typed.startswith(w, at)}
        elif reached and (tile.isdigit() or tile == "&"):
            reached = set(range(min(reached), len(typed) + 1))  # It may be spelt out.
    return len(typed) in reached


def _in_the_blanks(typed: str, view: View) -> str | None:
    """The board, if what was typed is exactly its missing letters."""
    tiles = [character for character in upper(typed) if character.isalpha()]
    blanks = view.board.count(HIDDEN)
    for pair in _ONE_TILE[:2]:
        for at in range(len(tiles) - 1):
            if len(tiles) > blanks and "".join(tiles[at : at + 2]) == pair:
                tiles[at : at + 2] = [pair]
    if len(tiles) != blanks:
        return None
    filling = iter(tiles)
    return "".join(next(filling) if tile == HIDDEN else tile for tile in view.board)


def _bare(text: str) -> str:
    """Its letters, without accents."""
    letters = filter(str.isalpha, unicodedata.normalize("NFD", upper(text)))
    return "".join(SPELLINGS.get(letter, letter) for letter in letters)
