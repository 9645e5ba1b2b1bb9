"""Whether everybody gets to play, and whether the scoring is fair, by simulation.

The clock is fake and every game is seeded, so the figures do not depend on the machine.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from random import Random
from statistics import correlation, linear_regression, mean, median, quantiles, stdev

from benchmarks.bots import english_puzzles
from benchmarks.rig.imagined import Guest, Habit
from benchmarks.rig.simulation import Simulation, Speed
from engine.rules.sets import RULE_SETS

QUICK, UNHURRIED = Speed(), Speed(move=6, typing=15)
PUZZLES = english_puzzles(held_out=True)
_USUAL_GUESTS = {
    "classic": 4,
    "cutthroat": 4,
    "show": 4,
    "knockout": 8,
    "party": 8,
    "about_us": 6,
    "everyone": 24,
}
_GAMES = {
    "classic": 20,
    "cutthroat": 8,
    "show": 8,
    "knockout": 8,
    "party": 20,
    "about_us": 8,
    "everyone": 10,
}


@cache
def games(
    rules: str, guests: int, count: int, speed: Speed = QUICK, **settings: int
) -> list[Simulation]:
    """Skills are evenly spread, and shuffled among the seats."""
    played = []
    for seed in range(count):
        skills = [(at + 0.5) / guests for at in range(guests)]
        Random(seed).shuffle(skills)
        played.append(Simulation(PUZZLES, rules, [*map(Guest, skills)], seed, speed, **settings))
    return played


def usual(rules: str) -> list[Simulation]:
    return games(rules, _USUAL_GUESTS[rules], _GAMES[rules])


def table(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def share(outcomes: Iterable[bool]) -> str:
    every = list(outcomes)
    return f"{mean(every):.0%} of {len(every):,}"


def _gains(game: Simulation) -> list[list[int]]:
    """For each puzzle, what each guest earned on it."""
    totals = [[0] * len(game.guests), *(puzzle.points for puzzle in game.played)]
    return [[new - old for old, new in zip(*pair, strict=True)] for pair in pairwise(totals)]


def print_waits() -> None:
    table("Room", "Median wait, s", "Nine in ten, s", "Longest, s", "Puzzles scored on")
    for name, played in {
        "Four contestants, `classic`": usual("classic"),
        "15 in three teams, `classic`": games("classic", 15, 5, teams=3),
        "A class of 24, `everyone`": usual("everyone"),
    }.items():
        waits = [b - a for game in played for times in game.decided_at for a, b in pairwise(times)]
        scored = share(gain > 0 for game in played for gains in _gains(game) for gain in gains)
        seconds = (median(waits), quantiles(waits, n=10)[-1], max(waits))
        row(name, *map(round, seconds), scored)


def print_lengths() -> None:
    table("Rule set", "Guests", "Quick, minutes", "Unhurried, minutes", "Its card says")
    by_kind = defaultdict(list)
    for name, rules in RULE_SETS.items():
        slow = games(name, _USUAL_GUESTS[name], _GAMES[name] // 3, UNHURRIED)
        minutes = (mean(game.room.now for game in each) / 60 for each in (usual(name), slow))
        row(f"`{name}`", _USUAL_GUESTS[name], *map(round, (*minutes, rules.minutes)))
        for puzzle in (puzzle for game in slow for puzzle in game.played):
            by_kind[puzzle.kind].append(puzzle.seconds / 60)
    table("Round", "Played", "Unhurried, minutes")
    for kind, lengths in by_kind.items():
        row(f"`{kind}`", len(lengths), f"{mean(lengths):.1f}")


def print_spins() -> None:
    table("Guests", "All Play rounds", "Spins, mean", "Fewest", "Most")
    rooms = [*(games("everyone", size, 8) for size in (1, 2, 5)), usual("everyone")]
    for played in (*rooms, games("everyone", 300, 1, rounds=3)):
        spins = [puzzle.spins for game in played for puzzle in game.played]
        row(len(played[0].guests), len(spins), f"{mean(spins):.1f}", min(spins), max(spins))


def leader(points: Sequence[int]) -> int:
    return points.index(max(points))


def print_fairness() -> None:
    table(
        "Leaderboard",
        "The more skilled of a pair is ahead",
        "The champion is from the better half",
        "The lead changes on the last puzzle",
        "Seat order and points, correlation",
    )
    for rules in ("classic", "everyone"):
        played = usual(rules)
        ends = [[*zip(game.guests, game.played[-1].points, strict=True)] for game in played]
        pairs = (x > y for end in ends for a, x in end for b, y in end if a.skill > b.skill)
        champions = (max(end, key=lambda pair: pair[1])[0].skill > 0.5 for end in ends)
        leaders = ({leader(puzzle.points) for puzzle in game.played[-2:]} for game in played)
        changes = (len(last_two) > 1 for last_two in leaders)
        row(f"`{rules}`", share(pairs), share(champions), share(changes), _seat_order(played))


def _seat_order(played: Sequence[Simulation]) -> str:
    """The correlation with what skill leaves unexplained, and its margin at 95%."""
    seats = [seat for game in played for seat in range(len(game.guests))]
    skills = [guest.skill for game in played for guest in game.guests]
    totals = (game.played[-1].points for game in played)
    shares = [points / mean(each) for each in totals for points in each]
    slope = linear_regression(skills, shares).slope
    rest = [share - slope * skill for skill, share in zip(skills, shares, strict=True)]
    return f"{correlation(seats, rest):+.2f} ± {2 / len(seats) ** 0.5:.2f}"


def print_habits(count: int = 12, honest: int = 8) -> None:
    """Each habit is tried by the twin of an honest guest, in the same room."""
    habits = [Habit.COPIES, Habit.HOLDS_A_SPIN, Habit.HOLDS_ON]
    tried = [(habit, twin) for habit in habits for twin in (1, honest - 2)]
    extra, points = defaultdict(list), defaultdict(list)
    for seed in range(count):
        guests = [Guest((at + 0.5) / honest) for at in range(honest)]
        guests += [Guest(guests[twin].skill, habit, twin) for habit, twin in tried]
        for gains in _gains(Simulation(PUZZLES, "everyone", guests, seed, QUICK)):
            for at, (habit, twin) in enumerate(tried, honest):
                extra[habit, twin].append(gains[at] - gains[twin])
                points[twin].append(gains[twin])
    table("Habit", "Weak guest", "Strong guest")
    for habit in habits:
        cells = (_change(extra[key], mean(points[key[1]])) for key in tried if key[0] is habit)
        row(habit.replace("_", " "), *cells)


def _change(extra: Sequence[int], usual_points: float) -> str:
    margin = 2 * stdev(extra) / len(extra) ** 0.5
    return f"{mean(extra) / usual_points:+.0%} ± {margin / usual_points:.0%}"


if __name__ == "__main__":
    for report in (print_waits, print_lengths, print_spins, print_fairness, print_habits):
        report()
