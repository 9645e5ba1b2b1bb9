"""Whether Party is short, busy, open to the end and fair, by simulation on a fake clock."""

from collections import defaultdict
from statistics import mean, quantiles, stdev

from benchmarks.play_along import PUZZLES, UNHURRIED, games, leader, row, share, table
from benchmarks.rig.imagined import Guest, Habit
from benchmarks.rig.simulation import Simulation

_GAMES = {3: 40, 6: 30, 24: 10, 300: 4}


def _could_be_overtaken(game: Simulation) -> bool:
    """If the leader staked nothing, and the runner-up won all that they may stake."""
    first, second = sorted(game.played[-2].points, reverse=True)[:2]
    return second + max(second, 1000) > first


def print_rooms(sizes: dict[int, int] = _GAMES) -> None:
    table(
        "Guests",
        "Minutes",
        "Nine waits in ten, s",
        "Puzzles taken part in",
        "The lead can change in the last round",
        "It does",
        "The more skilled of a pair is ahead",
    )
    for guests, count in sizes.items():
        played = games("party", guests, count, UNHURRIED)
        minutes = [game.room.now / 60 for game in played]
        waits = [wait for game in played for wait in game.waits]
        ends = [[*zip(game.guests, game.played[-1].points, strict=True)] for game in played]
        row(
            guests,
            f"{mean(minutes):.1f} ({min(minutes):.1f} to {max(minutes):.1f})",
            round(quantiles(waits, n=10)[-1]),
            share(at in p.players for game in played for p in game.played for at in range(guests)),
            share(map(_could_be_overtaken, played)),
            share(len({leader(p.points) for p in game.played[-2:]}) > 1 for game in played),
            share(x > y for end in ends for a, x in end for b, y in end if a.skill > b.skill),
        )


def print_habits(count: int = 30, honest: int = 6) -> None:
    """Each habit is tried by the twins of a weak and a strong guest, in the same room."""
    habits = [habit for habit in Habit if habit is not Habit.HONEST]
    tried = [(habit, twin) for habit in habits for twin in (1, honest - 2)]
    extra, usual = defaultdict(list), defaultdict(list)
    for seed in range(count):
        guests = [Guest((at + 0.5) / honest) for at in range(honest)]
        guests += [Guest(guests[twin].skill, habit, twin) for habit, twin in tried]
        points = Simulation(PUZZLES, "party", guests, seed, UNHURRIED).played[-1].points
        for at, (habit, twin) in enumerate(tried, honest):
            extra[habit, twin].append(points[at] - points[twin])
            usual[twin].append(points[twin])
    table("Habit", "Weak guest", "Strong guest")
    for habit in habits:
        gains = [(extra[key], mean(usual[key[1]])) for key in tried if key[0] is habit]
        cells = (f"{mean(g) / n:+.0%} ± {2 * stdev(g) / len(g) ** 0.5 / n:.0%}" for g, n in gains)
        row(habit.replace("_", " "), *cells)


if __name__ == "__main__":
    print_rooms()
    print_habits()
