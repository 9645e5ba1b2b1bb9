"""What dealing by difficulty changes. Bots play with seeds that the measuring never used."""

import statistics
from collections.abc import Sequence

from benchmarks.difficulty import SEEDS, share_needed, wins_bonus
from engine.bots.levels import LEVELS
from engine.words.deal import deal, is_given_away, suits_bonus
from engine.words.puzzle import Puzzle
from puzzles import bundled_packs

GAMES = 300
ROUNDS = 5


def _row(pack: Sequence[Puzzle], *, ordered: bool) -> list[str]:
    seeds = range(SEEDS.stop, SEEDS.stop + GAMES)
    count = ROUNDS + 1
    hands = {s: deal(pack, count, s, {}, rounds=count * ordered, bonus=ordered) for s in seeds}
    needed = [
        statistics.mean(share_needed(hand[place], seed) for seed, hand in hands.items())
        for place in range(ROUNDS)
    ]
    wins = [[wins_bonus(hand[-1], level, seed) for level in LEVELS] for seed, hand in hands.items()]
    shares = (
        statistics.mean(is_given_away(hand[-1]) for hand in hands.values()),
        statistics.mean(map(statistics.mean, wins)),
        statistics.mean(map(all, wins)),
        statistics.mean(not any(won) for won in wins),
    )
    return [", ".join(f"{100 * share:.0f}" for share in needed), *(f"{s:.0%}" for s in shares)]


def main() -> None:
    packs = bundled_packs()
    print(f"{GAMES} deals a row, each of {ROUNDS} rounds and a bonus round.\n")
    print(
        "| Pack | Deal | Tiles needed by round, % | Bonus given away | Bonus won "
        "| By every level | By none |\n|---|---|---|---|---|---|---|"
    )
    for name in ("general", "spanish", "french", "german"):
        for label, ordered in (("at random", False), ("by difficulty", True)):
            cells = " | ".join(_row(packs[name], ordered=ordered))
            print(f"| `{name}` | {label} | {cells} |", flush=True)
    counts = (f"{name} {sum(map(suits_bonus, pack))}" for name, pack in packs.items())
    print(f"\nPuzzles that suit a bonus round: {', '.join(counts)}.")


if __name__ == "__main__":
    main()
