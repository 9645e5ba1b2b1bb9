"""Has the bots play each bundled puzzle, and writes what they found beside the packs.

Only new puzzles are played, unless `--all` is given. The trials are seeded, so the file changes
only when a puzzle, a bot or a word list does.
"""

import statistics
import sys
from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from display.server.running.word_lists import lexicon_for
from engine.bots import decide
from engine.bots.frequency import letter_shares
from engine.bots.levels import LEVELS
from engine.bots.reading import BoardReading
from engine.game.round_type import ROUND_TYPES
from engine.game.rounds.bonus import CONSONANT_PICKS
from engine.protocol.question import Question
from engine.protocol.view import Player, View
from engine.words.puzzle import Puzzle
from puzzles import bundled_packs
from puzzles.bundled import MEASUREMENTS, fingerprint, measurements

SEEDS = range(4)
_READER = LEVELS["hard"]
_HEADER = "# Written by `python -m benchmarks.difficulty`: CRC-32 of phrase, difficulty, bonus odds"


def share_needed(puzzle: Puzzle, seed: int) -> float:
    """The share of the tiles that have turned when the hard bot first has the answer.

    Letters are called in a random order that favours common ones, as a room calls them.
    """
    random = Random(f"{seed} {puzzle.phrase}")
    shares = letter_shares(puzzle.alphabet)
    order = "".join(sorted(shares, key=lambda letter: random.expovariate(shares[letter])))
    present = set(puzzle.keys().values())
    for calls, letter in enumerate(order, 1):
        if letter not in present:
            continue
        view = _view(puzzle, "standard", "solve", order[:calls])
        reading = BoardReading(view, lexicon_for(view), _READER.vocabulary)
        guess = reading.best_guess(())
        if guess and puzzle.is_solved_by(guess.text):
            return reading.shown
    return 1.0


def wins_bonus(puzzle: Puzzle, level: str, seed: int) -> bool:
    """Whether a bot wins a bonus round, making its own picks and guesses."""
    view = _view(puzzle, "bonus", "consonant", puzzle.alphabet.common)
    lexicon = lexicon_for(view)
    for step in ("consonant",) * CONSONANT_PICKS + ("vowel",):
        asked = _view(puzzle, "bonus", step, view.called)
        pick = decide(Question(replace(asked, picks=view.picks), 0, level, seed), lexicon) or {}
        view = replace(view, picks=(*view.picks, str(pick["letter"])))
    view = _view(puzzle, "bonus", "solve", view.called + view.picks)
    tried: tuple[str, ...] = ()
    while view.board != puzzle.phrase:
        answer = decide(Question(view, 0, level, seed, tried), lexicon) or {}
        if "text" not in answer:
            return False
        if puzzle.is_solved_by(str(answer["text"])):
            break
        tried += (str(answer["text"]),)
    return True


def measure(puzzle: Puzzle) -> tuple[int, int]:
    """Its difficulty and its bonus odds, both as percentages."""
    needed = statistics.mean(share_needed(puzzle, seed) for seed in SEEDS)
    odds = statistics.mean(wins_bonus(puzzle, level, seed) for level in LEVELS for seed in SEEDS)
    return round(100 * needed), round(100 * odds)


def _view(puzzle: Puzzle, kind: str, step: str, called: Iterable[str]) -> View:
    called, round_type = tuple(called), ROUND_TYPES[kind]
    asked = round_type.steps.get(step)
    return View(
        actions=tuple(asked.moves) if asked else (),
        retries=bool(asked and asked.retries),
        players=(Player("bot", "Bot"),),
        round_kind=kind,
        style=round_type.style,
        step=step,
        board=puzzle.masked({at for at, key in puzzle.keys().items() if key not in called}),
        alphabet=puzzle.alphabet.letters,
        vowels=puzzle.alphabet.vowels,
        called=called,
    )


def main() -> None:
    known = {} if "--all" in sys.argv[1:] else measurements()
    lines = [_HEADER]
    for name, pack in bundled_packs().items():
        for puzzle in pack:
            key = fingerprint(puzzle.phrase)
            difficulty, odds = known.get(key) or measure(puzzle)
            lines.append(f"{key}\t{difficulty}\t{odds}")
        print(f"{name}: {len(pack):,} puzzles", flush=True)
    MEASUREMENTS.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
