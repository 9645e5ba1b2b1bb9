"""Calling letters and turning tiles, as every round type does."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto

from engine.errors import RefusedError
from engine.game.events import Kind
from engine.game.play import Play
from engine.game.state import Game
from engine.language.text import t
from engine.words.alphabet import Alphabet
from engine.words.puzzle import upper


class Letters(StrEnum):
    """Which letters are wanted."""

    ANY = auto()
    CONSONANT = auto()
    VOWEL = auto()

    def of(self, alphabet: Alphabet) -> str:
        if self is Letters.ANY:
            return alphabet.letters
        return alphabet.vowels if self is Letters.VOWEL else alphabet.consonants


def read_letter(alphabet: Alphabet, text: str, wanted: Letters = Letters.ANY) -> str:
    typed = upper(text)
    if len(typed) != 1:
        raise RefusedError("bad_letter", t(f"refusal.one_letter.{wanted}"))
    letter = alphabet.key(typed)
    if not letter:
        raise RefusedError("bad_letter", t("refusal.not_in_alphabet", letter=typed))
    if letter not in wanted.of(alphabet):
        raise RefusedError("bad_letter", t(f"refusal.wrong_letter.{wanted}", letter=letter))
    return letter


def favourites(game: Game, picked: Iterable[str]) -> list[tuple[str, int]]:
    """Each letter with its count, most first."""
    counts = Counter(picked).items()
    return sorted(counts, key=lambda each: (-each[1], game.lot(game.spin_number, each[0])))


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
    if value:
        play.change_seat(play.seat, round_points=play.contestant.round_points + count * value)
    # Ending this turn adds one, and a turn that found a letter is not barren.
    play.change_round(barren_turns=-1)
    play.note(Kind.FOUND, text=letter, count=count, amount=count * value)
    return True


def give_letters(play: Play, letters: str) -> None:
    play.note(Kind.GIVEN, text=letters, count=len(play.round.places(letters)))
    _turn_tiles(play, letters)
    play.change_round(barren_turns=0)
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
