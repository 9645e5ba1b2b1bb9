"""The leaderboard by docs/rules.md, from what guests sent and the public states they saw."""

from collections import Counter
from fractions import Fraction


class Tally:
    def __init__(self, phrases):
        """`phrases` gives the phrase for each category."""
        self._phrases = phrases
        self._paid = set()
        self._solved = set()
        self.points = Counter()

    def letter(self, name, letter, state):
        """A guest's last pick on a spin, or their call."""
        puzzle = state["puzzle"]
        is_all_play_solver = state["style"] == "all_play" and (puzzle, name) in self._solved
        if is_all_play_solver or letter in "AEIOU" or (puzzle, name, letter) in self._paid:
            return
        self._paid.add((puzzle, name, letter))
        self.points[name] += (state["spin"]["value"] * self.phrase(state).count(letter) + 5) // 10

    def solution(self, name, text, state, spins):
        phrase = self.phrase(state)
        if text != phrase or (state["puzzle"], name) in self._solved:
            return
        self._solved.add((state["puzzle"], name))
        hidden = Fraction(state["board"].count("_"), sum(map(str.isalpha, phrase)))
        worth = 100 + 900 * hidden
        if state["style"] == "all_play":
            worth = 100 + 150 * (9 - spins) + 1550 * hidden
        self.points[name] += (worth + 5) // 10 * 10 * (2 if state["doubled"] else 1)

    def phrase(self, state):
        return self._phrases[state["category"]]
