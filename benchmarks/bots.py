"""How the bots' levels fare against each other, and what their thinking costs.

The bundled English puzzles are split in two by a hash. The levels were tuned on one half, and these
games are played on the other.
"""

import statistics
import threading
import time
import tracemalloc
import zlib
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, combinations, cycle, product

from display.server.running.word_lists import LISTED, lexicon_for, load
from engine.bots import decide
from engine.protocol.private import BOT_LEVELS
from engine.protocol.question import Question
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import Puzzle
from puzzles import bundled_packs
from tests.support.rehearsal import Rehearsal, Thinker

GAMES = 500
_PODIUM_RULES = [name for name, rules in RULE_SETS.items() if not rules.opening_rounds]
_LONGEST_GAME_SECONDS = 7200


def english_puzzles(*, held_out: bool) -> list[Puzzle]:
    puzzles = (puzzle for pack in bundled_packs().values() for puzzle in pack)
    english = (puzzle for puzzle in puzzles if puzzle.language == "en")
    return [puzzle for puzzle in english if zlib.crc32(puzzle.phrase.encode()) % 2 == held_out]


def think(question: Question) -> Mapping[str, object] | None:
    return decide(question, lexicon_for(question.view))


def play(
    puzzles: Sequence[Puzzle], rules: str, levels: Sequence[str], seed: int, think: Thinker = think
) -> Rehearsal:
    """A whole game between bots, seated in the order given."""
    rehearsal = Rehearsal(puzzles, rules, seed=seed, pace=0, phones=False, think=think)
    for level in levels:
        rehearsal.operate("add_bot", level=level)
    rehearsal.operate("start")
    rehearsal.advance(_LONGEST_GAME_SECONDS)
    if rehearsal.view.phase != "over":
        raise RuntimeError(f"the game with seed {seed} stalled on {rehearsal.view.board}")
    return rehearsal


def wins(
    puzzles: Sequence[Puzzle], pair: tuple[str, str], games: int, think: Thinker = think
) -> dict[str, list[bool]]:
    """By rule set, whether the first of the pair won outright. Seats swap after every game."""
    results: dict[str, list[bool]] = {rules: [] for rules in _PODIUM_RULES}
    for seed, (rules, seat) in zip(range(games), cycle(product(_PODIUM_RULES, (0, 1)))):
        view = play(puzzles, rules, pair[::-1] if seat else pair, seed, think).view
        results[rules].append(view.winners == (view.players[seat].id,))
    return results


def main() -> None:
    costs: dict[str, list[float]] = {level: [] for level in BOT_LEVELS}

    def timed(question: Question) -> Mapping[str, object] | None:
        lexicon = lexicon_for(question.view)
        started = time.perf_counter()
        answer = decide(question, lexicon)
        costs[question.level].append(time.perf_counter() - started)
        return answer

    _print_wins(timed)
    print("\n| Level | Decisions | Median, ms | p99, ms |\n|---|---|---|---|")
    for level, seconds in costs.items():
        median, p99 = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1]
        print(f"| {level} | {len(seconds):,} | {median * 1e3:.2f} | {p99 * 1e3:.2f} |")
    _print_loading()


def _print_wins(think: Thinker) -> None:
    puzzles = english_puzzles(held_out=True)
    print(f"Outright wins in {GAMES} games a pairing, on {len(puzzles)} held-out puzzles.\n")
    print(f"| Pairing | All | {' | '.join(_PODIUM_RULES)} |")
    print("|---|---|" + "---|" * len(_PODIUM_RULES))
    for stronger, weaker in combinations(reversed(BOT_LEVELS), 2):
        by_rules = wins(puzzles, (stronger, weaker), GAMES, think).values()
        shares = (f"{statistics.mean(won):.1%}" for won in (list(chain(*by_rules)), *by_rules))
        print(f"| {stronger} beats {weaker} | {' | '.join(shares)} |", flush=True)


def _print_loading() -> None:
    print("\n| Word list | Loads in, s | Worst delay to a thread, ms | Kept, MB | Peak, MB |")
    print("|---|---|---|---|---|")
    for language in LISTED:
        load.cache_clear()
        seconds, delay = _beside_a_sleeper(load, language)
        load.cache_clear()
        tracemalloc.start()
        load(language)
        kept, peak = (size / 1e6 for size in tracemalloc.get_traced_memory())
        tracemalloc.stop()
        print(f"| {language} | {seconds:.2f} | {delay * 1e3:.1f} | {kept:.1f} | {peak:.1f} |")


def _beside_a_sleeper(work: Callable[[str], object], argument: str) -> tuple[float, float]:
    """How long the work takes on a thread, and how late that ever makes this one wake."""
    nap, latest = 0.001, 0.0
    worker = threading.Thread(target=work, args=[argument])
    started = time.perf_counter()
    worker.start()
    while worker.is_alive():
        asleep = time.perf_counter()
        time.sleep(nap)
        latest = max(latest, time.perf_counter() - asleep - nap)
    return time.perf_counter() - started, latest


if __name__ == "__main__":
    main()
