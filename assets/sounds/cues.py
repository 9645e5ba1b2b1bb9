"""The names of the sounds, in the order that a party first needs them."""

from enum import StrEnum, auto


class Cue(StrEnum):
    JOIN = auto()
    ROUND = auto()
    THEME = auto()
    TICK = auto()
    LANDED = auto()
    DING_1 = auto()
    DING_2 = auto()
    DING_3 = auto()
    DING_4 = auto()
    DING_5 = auto()
    BUZZER = auto()
    BUZZ_IN = auto()
    BANKRUPT = auto()
    LOSE_TURN = auto()
    COUNTDOWN = auto()
    NOTICE = auto()
    TOKEN = auto()
    PRIZE = auto()
    SOLVE = auto()
    UNSOLVED = auto()
    TIME_CALLED = auto()
    BONUS_WON = auto()
    BONUS_LOST = auto()
    FANFARE = auto()


DINGS = (Cue.DING_1, Cue.DING_2, Cue.DING_3, Cue.DING_4, Cue.DING_5)
"""Each is higher than the last, so a run of tiles climbs."""
