"""A class's results, made to order."""

from engine.protocol.result import Ending, GameResult, GuestResult, Miss, PuzzleResult, Solver


def lesson(marks, words=("GATO", "NIÑO", "CASA", "PERRO"), **fields):
    """`marks` has a character for each word: + solved, ~ at a second try, x a wrong try, - no
    answer, and a space for a word that they did not play."""

    def puzzle(at, word):
        got, wrong = {name: row[at] for name, row in marks.items()}, (f"{word[:-1]}Z",)
        solvers = (Solver(n, 50, wrong * (m == "~")) for n, m in got.items() if m in "+~")
        missed = (Miss(n, wrong * (m == "x")) for n, m in got.items() if m in "x-")
        outcome = Ending.SOLVED if set(got.values()) & set("+~") else Ending.UNSOLVED
        return PuzzleResult("Unidad 3", word, None, None, tuple(solvers), outcome, tuple(missed))

    guests = tuple(GuestResult(name, 100 * row.count("+")) for name, row in marks.items())
    puzzles = tuple(puzzle(at, word) for at, word in enumerate(words))
    return GameResult("", "everyone", "points", (), guests, puzzles, **fields)


CLASS = {"Ana": "++++", "Bo": "x-x+", "Cy": "+~++", "Di": "+x++", "Ed": "--x+", "Flo": "  ++"}
CLASS |= {"Gus": "++++"}
