"""The board read aloud, for someone who cannot see it."""

from collections.abc import Iterator
from itertools import groupby

from display.voice.cards import FACE_UP, in_the_spotlight, side_by_side
from display.voice.commentary import heading
from display.voice.line import Priority
from display.voice.remark import Remark, quotation
from display.voice.wording import Wording, plain, sentence_case
from engine.protocol.picture import Picture
from engine.protocol.view import Phase
from engine.words.puzzle import HIDDEN


def read_board(picture: Picture, wording: Wording) -> Iterator[Remark]:
    view = picture.view
    if view.phase != Phase.PLAYING:
        yield Remark(plain(view.line), Priority.DETAIL)
        return
    yield from heading(picture, wording)
    if picture.cards or view.initials or not view.board:
        if card := in_the_spotlight(picture):  # Its news is told when the TV tells it.
            if card.kind in FACE_UP:
                yield quotation(card.text)
            return
        yield Remark(plain(view.line), Priority.DETAIL)
        yield from side_by_side(picture)
        return
    words = [word for word in view.board.split() if HIDDEN in word or any(map(str.isalnum, word))]
    yield Remark(wording.say("voice.read.words", count=len(words)), Priority.DETAIL)
    for number, word in enumerate(words, 1):
        yield Remark(_word(number, word, wording), Priority.DETAIL)
    if view.missed:
        letters = wording.letters(view.missed)
        yield Remark(wording.say("voice.read.missed", letters=letters), Priority.DETAIL)


def _word(number: int, word: str, wording: Wording) -> str:
    if HIDDEN not in word:
        return wording.say("voice.read.whole", number=number, text=sentence_case(word))
    if not any(map(str.isalnum, word)):
        return wording.say("voice.read.hidden", number=number, count=word.count(HIDDEN))
    parts: list[str] = []
    for hidden, run in groupby(word, lambda tile: tile == HIDDEN):
        tiles = list(run)
        if hidden:
            parts.append(wording.say("voice.read.blanks", count=len(tiles)))
        else:
            parts += wording.letters(tile for tile in tiles if tile.isalnum() or tile in "'-")
    return wording.say("voice.read.part", number=number, tiles=", ".join(parts))
