"""What follows a finished puzzle: wrong answers, the round's own ending, and the author's pay."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice

from engine.game.along import nearest
from engine.game.cards import Card, CardKind
from engine.game.hearts import hearts_for, pay_favourites
from engine.game.play import Play
from engine.game.round_type import ROUND_TYPES, SHARED_STEPS, Verdicts, ask_encore
from engine.game.state import Game, Round
from engine.game.step import ask_everyone
from engine.language.text import money, t
from engine.words.answers import is_within, letters_of

WRONG_ANSWERS = "wrong_answers"
MOST_WRONG_ANSWERS = 4
FOR_THE_FAVOURITE = 200
LEAST_FOR_AN_AUTHOR, MOST_FOR_AN_AUTHOR = 200, 2000
_HEART_SECONDS = 12
_SLIPS_LEFT_OUT = 2
_LONGEST_SHOWN = 60


def merged(game: Game, texts: Iterable[tuple[str, str]]) -> list[tuple[str, tuple[str, ...]]]:
    """From guests and their texts: each text with all who wrote it, in an order drawn by lot."""
    groups: dict[str, tuple[str, dict[str, None]]] = {}
    for guest, text in sorted(texts, key=lambda each: (game.lot(each[1]), game.lot(each[0]))):
        _, authors = groups.setdefault(letters_of(text, game.round.puzzle.language), (text, {}))
        authors[guest] = None
    return [(text, tuple(authors)) for text, authors in groups.values()]


def authors_pay(solved: int, playing: int) -> int:
    """The most when half of the room solves it."""
    share = min(Fraction(solved, max(playing, 1)), Fraction(1))
    spread = MOST_FOR_AN_AUTHOR - LEAST_FOR_AN_AUTHOR
    return nearest(MOST_FOR_AN_AUTHOR - spread * abs(2 * share - 1), 10)


def _show_wrong_answers(play: Play, verdicts: Verdicts) -> None:
    puzzle, seen, turns = play.round.puzzle, set[str](), {}
    if play.round.cut_short or verdicts.playing < 2:
        return
    groups = merged(play.game, verdicts.tries)
    for text, authors in groups:  # Everyone has one shown before anyone has two.
        turns[text] = seen.issuperset(authors)
        seen.update(authors)
    wrong = (
        (text, authors)
        for text, authors in sorted(groups, key=lambda group: turns[group[0]])
        if len(text) <= _LONGEST_SHOWN and not puzzle.is_solved_by(text)
        if not is_within(_SLIPS_LEFT_OUT, text, puzzle.phrase, puzzle.language)
    )
    chosen = sorted(islice(wrong, MOST_WRONG_ANSWERS), key=lambda group: play.game.lot(group[0]))
    if cards := [Card(f"w{at}", text, authors=who) for at, (text, who) in enumerate(chosen)]:
        play.change_round(cards=tuple(cards), spotlight=None)
        ask_encore(play, WRONG_ANSWERS)


def _pay_author(play: Play, verdicts: Verdicts) -> None:
    if verdicts.author and play.round.has_puzzle and not play.round.stopped:
        points = authors_pay(len(verdicts.solvers), verdicts.playing)
        amount = money(points * play.game.multiplier, "points")
        play.award(verdicts.author, points)
        play.say(t("author.paid", amount=amount), verdicts.author)


_ENCORES = (
    _show_wrong_answers,
    lambda play, verdicts: ROUND_TYPES[play.round.kind].encore(play, verdicts),
    _pay_author,
)

SHARED_STEPS[WRONG_ANSWERS] = ask_everyone(
    WRONG_ANSWERS,
    hearts_for(CardKind.PLAIN),
    lambda play, hearts: pay_favourites(play, hearts, FOR_THE_FAVOURITE),
    _HEART_SECONDS,
)


def has_encores(round_: Round) -> bool:
    """Whether any is under way, or has yet to begin."""
    return round_.in_encore or (round_.encores < len(_ENCORES) and not round_.banked)


def play_encores(play: Play, verdicts: Verdicts) -> None:
    """Until one of them has a question."""
    while has_encores(play.round) and not play.round.in_encore:
        encore = _ENCORES[play.round.encores]
        play.change_round(encores=play.round.encores + 1)
        encore(play, verdicts)
