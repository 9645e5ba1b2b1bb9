"""The kinds of round, one module each."""

from engine.game.rounds.bonus import BONUS
from engine.game.rounds.round_type import Step
from engine.game.rounds.speed import SPEED
from engine.game.rounds.standard import STANDARD
from engine.game.rounds.toss_up import TOSS_UP
from engine.game.state import Round

ROUND_TYPES = {"standard": STANDARD, "speed": SPEED, "toss_up": TOSS_UP, "bonus": BONUS}


def current_step(round_: Round) -> Step:
    return ROUND_TYPES[round_.kind].steps[round_.step]
