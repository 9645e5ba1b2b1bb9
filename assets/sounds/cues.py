"""The names of the sounds."""

from enum import StrEnum, auto

RATE = 48_000


class Cue(StrEnum):
    """Played once."""

    JOIN = auto()
    ROUND = auto()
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
    VOTED = auto()
    QUALIFIED = auto()
    ENVELOPE = auto()
    LAST_ROUND = auto()
    NEW_LEADER = auto()
    ANSWERED = auto()
    DEAL = auto()
    STEP_1 = auto()
    STEP_2 = auto()
    STEP_3 = auto()
    STEP_4 = auto()
    STEP_5 = auto()
    STEP_6 = auto()
    ROLL = auto()
    LIE = auto()
    CULPRIT = auto()
    COINS = auto()
    TRUTH = auto()
    HEART = auto()
    FAVOURITE = auto()


class Music(StrEnum):
    """Played in a loop."""

    THEME = auto()
    PULSE = auto()
    RUSH = auto()
    THINKING = auto()
    ALL_PLAY = auto()
    TOSS_UP = auto()
    BONUS = auto()
    BLUFF = auto()
    SUSPENSE = auto()
    FINALE = auto()


DINGS = (Cue.DING_1, Cue.DING_2, Cue.DING_3, Cue.DING_4, Cue.DING_5)
"""Each is higher than the last, so a run of tiles climbs."""

STEPS = (Cue.STEP_1, Cue.STEP_2, Cue.STEP_3, Cue.STEP_4, Cue.STEP_5, Cue.STEP_6)
"""One for each face that lines up under a card. These climb too."""

ROLL_SECONDS = 0.9
"""How long `Cue.ROLL` builds for."""

LAYERS = (Music.PULSE, Music.RUSH)
"""These keep time with any round's music, and are added to it as a timer runs down."""

SOUNDS: tuple[Cue | Music, ...] = (*Cue, *Music)
"""In the order in which they are made."""
