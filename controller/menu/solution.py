"""Works out which phrase someone meant, from what they typed and the board. The room judges it."""

from collections.abc import Iterator

from engine.protocol.view import View
from engine.words.alphabet import ALPHABETS, Alphabet
from engine.words.puzzle import HIDDEN, upper

_STAND_INS = {"Ä": "AE", "Ö": "OE", "Ü": "UE", "Æ": "AE", "Ø": "OE", "Å": "AA"}
"""How a keyboard that lacks these letters types them."""
_FRENCH = ALPHABETS["fr"]


def phrase_meant(typed: str, view: View, first_board: str = "") -> str | None:
    """Reads what was typed as the whole phrase, or else as its blanks. None if neither fits.

    `first_board` is the board when typing began, since tiles can turn under the typist.
    """
    letters, whole = _letters(typed, view), [list(_ways(tile, view)) for tile in view.board]
    blanks = []
    for at, (tile, ways) in enumerate(zip(view.board, whole, strict=True)):
        # No blank can hold a called letter, so one typed among the blanks is never mistaken.
        may_be_typed = first_board[at : at + 1] == HIDDEN or _letters(tile, view)[:1] in view.called
        blanks.append(ways if tile == HIDDEN else [*ways, ""] if may_be_typed else [""])
    return (
        _laid_on(view.board, letters, whole)
        or _laid_on(view.board, letters, blanks)
        or (typed if _fits_spelt_out(view.board, letters, whole) else None)
    )


def _laid_on(board: str, letters: str, spellings: list[list[str]]) -> str | None:
    """The board filled in, if the letters are one spelling of each tile in turn."""
    reached = {0: ""}
    for tile, ways in zip(board, spellings, strict=True):
        longer = [
            (at + len(way), phrase + (way if tile == HIDDEN else tile))
            for at, phrase in reached.items()
            for way in ways
            if letters.startswith(way, at)
        ]
        # The last one is kept: the one with the fewest pairs of letters on one tile.
        reached = dict(sorted(longer, key=lambda each: -len(each[1])))
    return reached.get(len(letters))


def _fits_spelt_out(board: str, letters: str, spellings: list[list[str]]) -> bool:
    """Any letters may stand for a number or an ampersand."""
    reached = {0}
    for tile, ways in zip(board, spellings, strict=True):
        if reached and (tile.isdigit() or tile == "&"):
            shortest = 1 if tile == "&" else 2  # Y and UN.
            reached |= set(range(min(reached) + shortest, len(letters) + 1))
        else:
            reached = {at + len(w) for at in reached for w in ways if letters.startswith(w, at)}
    return len(letters) in reached


def _ways(tile: str, view: View) -> Iterator[str]:
    """What may be typed for a tile."""
    if tile != HIDDEN:
        spelt = _letters(tile, view)
        yield from (spelt, spelt[:1], _STAND_INS.get(spelt, spelt))
        return
    # A letter counts as called a moment before its tiles turn.
    settled = {*view.missed, *(letter for letter in view.called if letter in view.board)}
    yield from (letter for letter in view.alphabet if letter not in settled)
    yield from (pair for letter, pair in _STAND_INS.items() if letter in view.alphabet)
    if (view.alphabet, view.vowels) == (_FRENCH.letters, _FRENCH.vowels):
        yield from ("OE", "AE")  # Œ and Æ take one tile.


def _letters(text: str, view: View) -> str:
    """Its letters alone, as the puzzle's alphabet spells them."""
    spelling = Alphabet("", view.alphabet, view.vowels).spelling
    return "".join(spelling(letter) or letter for letter in upper(text) if letter.isalpha())
