"""One thing to say, and how long it stays worth saying."""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from engine.protocol.view import View


class Priority(IntEnum):
    """Of two lines that are ready, the higher is said first."""

    ASIDE = 0
    """Small talk, for when nothing else is being said."""
    PROMPT = 1
    """Who must act."""
    DETAIL = 2
    """A category, a solved phrase or the scores, which stay on the screen."""
    NEWS = 3
    """What has just happened."""


MOST_LATE = {Priority.ASIDE: 0.8, Priority.PROMPT: 6.0, Priority.DETAIL: 8.0, Priority.NEWS: 1.5}
"""Seconds that a line may start late by."""


class Utterance(NamedTuple):
    language: str
    text: str


def trial(language: str) -> Utterance:
    """Something that any working voice can say."""
    return Utterance(language, "1")


@dataclass(frozen=True)
class SpokenLine:
    utterance: Utterance
    rank: Priority
    due: float
    expires: float
    puzzle: int
    prompt: int | None = None
    """Set if the line asks for a decision."""
    ends_by: float = math.inf
    needs: str | None = None
    """People's own text, which must still be on the TV. The host may strike it at any moment."""

    def is_true_of(self, view: View) -> bool:
        if self.prompt is not None and (self.prompt != view.prompt or not view.actions):
            return False
        return self.puzzle == view.puzzle
