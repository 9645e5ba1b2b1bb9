"""Calling letters and turning tiles, as every round type does."""

from engine.errors import RefusedError
from engine.game.events import Kind
from engine.game.play import Play
from engine.words.puzzle import upper


def read_letter(play: Play, text: str, wanted: str = "letter") -> str:
    """The one `letter`, `consonant` or `vowel` in the text."""
    alphabet = play.round.puzzle.alphabet
    typed = upper(text)
    if len(typed) != 1:
        raise RefusedError("bad_letter", f"Choose one {wanted}.")
    letter = alphabet.key(typed)
    if not letter:
        raise RefusedError("bad_letter", f"{typed} is not in the {alphabet.name} alphabet.")
    kind = "vowel" if letter in alphabet.vowels else "consonant"
    if wanted not in ("letter", kind):
        raise RefusedError("bad_letter", f"{letter} is a {kind}. Choose a {wanted}.")
    return letter


def call_letter(play: Play, letter: str, value: int) -> bool:
    """Turns the letter's tiles, paying `value` for each. False if there are none to turn."""
    play.change_round(disputed=None)
    if letter in play.round.called:
        play.note(Kind.REPEATED, text=letter)
        return False
    count = len(play.round.places(letter))
    play.note(Kind.CALLED, text=letter, count=count)
    _turn_tiles(play, letter)
    if not count:
        play.note(Kind.MISSED, text=letter)
        return False
    play.change_seat(play.seat, round_points=play.contestant.round_points + count * value)
    # The turn under way has borne fruit, so its end must not count as barren.
    play.change_round(barren_turns=-1)
    play.note(Kind.FOUND, text=letter, count=count, amount=count * value)
    return True


def give_letters(play: Play, letters: str) -> None:
    play.note(Kind.GIVEN, text=letters, count=len(play.round.places(letters)))
    _turn_tiles(play, letters)
    play.change_round(barren_turns=0, picks=())
    play.note(Kind.SHOWN, text=letters)


def announce_if_no_consonants(play: Play) -> None:
    if not play.round.hides_consonant:
        play.note(Kind.NO_CONSONANTS)


def _turn_tiles(play: Play, letters: str) -> None:
    turned = play.round.places(letters)
    play.change_round(
        hidden=tuple(place for place in play.round.hidden if place not in turned),
        called=(*play.round.called, *letters),
    )
