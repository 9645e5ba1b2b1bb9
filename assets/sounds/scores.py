"""What is played for each cue. All of it is in C: major for good news, minor for bad."""

from collections.abc import Callable
from functools import partial

from assets.sounds.cues import DINGS, ROLL_SECONDS, STEPS, Cue
from assets.sounds.instruments import (
    bass,
    bell,
    brass,
    bubble,
    drum,
    hiss,
    marimba,
    peg,
    piano,
    pluck,
    reed,
    slide,
    strings,
    swish,
    thud,
    woodblock,
)
from assets.sounds.studio import Instrument, Samples, hall, mix, play, wav


def render(cue: Cue) -> bytes:
    """The cue as a WAV file."""
    peak, perform = _SCORES[cue]
    return wav(perform(), peak)


def _band(step: float, *parts: tuple[Instrument, float, str]) -> Callable[[], Samples]:
    """Parts that play together on the stage. Each is an instrument, its gain and its score."""
    return lambda: hall(mix(*(play(player, score, step, gain) for player, gain, score in parts)))


# With each, its peak as a share of full scale. They leave room for one another, since the mixer
# adds whatever overlaps.
_SCORES: dict[Cue, tuple[float, Callable[[], Samples]]] = {
    Cue.TICK: (0.35, partial(play, peg, "G6", 1)),
    **{
        cue: (0.25, _band(1, (bell, 1, note)))
        for cue, note in zip(DINGS, ("G5", "A5", "C6", "D6", "E6"), strict=True)
    },
    Cue.COUNTDOWN: (0.3, partial(play, woodblock, "G5", 1)),
    Cue.JOIN: (0.35, _band(0.07, (marimba, 1, "C5 G5 C6"), (bell, 0.3, "-:2 E6"))),
    Cue.LANDED: (0.3, _band(0.08, (marimba, 1, "G4 C5+E5"))),
    Cue.NOTICE: (0.3, _band(0.16, (marimba, 1, "G5 E5"), (bell, 0.3, "G5 E5"))),
    Cue.BUZZER: (0.3, partial(play, reed, "C3+F#3", 0.45)),
    Cue.BUZZ_IN: (0.4, _band(0.07, (reed, 1, "G4 C5+G5:4"), (bell, 0.5, "- C6"))),
    Cue.TOKEN: (0.35, _band(0.06, (bell, 1, "G5 C6 E6 G6"))),
    Cue.PRIZE: (
        0.4,
        _band(0.055, (bell, 1, "C5 E5 G5 A5 C6 E6 G6 A6 C7"), (piano, 0.5, "C4+G4+E5:16")),
    ),
    Cue.ROUND: (
        0.45,
        _band(
            0.1,
            (marimba, 0.8, "G4 A4 C5 D5 E5:2 G5"),
            (bell, 0.5, "-:6 G5+C6 E6"),
            (brass, 0.6, "-:4 F4+A4:2 E4+G4+C5:7"),
            (bass, 0.7, "G2:4 F2:2 C3:7"),
        ),
    ),
    Cue.LOSE_TURN: (0.4, _band(0.2, (brass, 1, "G4 Eb4 C4:3"), (bass, 0.3, "-:2 C3:3"))),
    Cue.BANKRUPT: (
        0.55,
        _band(
            0.1,
            (slide, 0.4, "C4:8"),
            (drum, 1, "-:8 C2+C3"),
            (brass, 0.8, "-:8 C3+Eb3+F#3:8"),
            (hiss, 0.6, "-:8 C7:10"),
        ),
    ),
    Cue.UNSOLVED: (0.35, _band(0.22, (piano, 1, "G4 F4 C4+Eb4:4"), (bass, 0.7, "-:2 C3:4"))),
    Cue.TIME_CALLED: (
        0.45,
        _band(0.11, (bell, 1, "C6+G6 C6+G6 C6+G6:2 C6+G6 C6+G6 C6+G6"), (drum, 1, "G2:4 G2")),
    ),
    Cue.SOLVE: (
        0.55,
        _band(
            0.11,
            (brass, 1, "E4+G4 G4+C5 C5+E5 C5+F5+A5:2 B4+D5+G5 C5+E5+G5+C6:9"),
            (bass, 0.8, "C3:3 F2:2 G2 C3:9"),
            (bell, 0.35, "-:7 C6 E6 G6 C7"),
            (hiss, 0.5, "-:6 C8:14"),
        ),
    ),
    Cue.BONUS_WON: (
        0.6,
        _band(
            0.12,
            (brass, 1, "G4 G4 G4 Eb4+Ab4+C5:3 F4+Bb4+D5:3 G4+C5+E5+G5:13"),
            (bass, 0.8, "-:3 Ab2:3 Bb2:3 C3:13"),
            (drum, 0.7, "G2 G2 G2 Ab2:3 Bb2:3 C3"),
            (bell, 0.35, "-:9 C6 E6 G6 C7 G6 E6 G6 C7"),
            (hiss, 0.6, "-:9 C8:18"),
        ),
    ),
    Cue.BONUS_LOST: (
        0.4,
        _band(0.3, (brass, 1, "C4+G4 C4+F4 B3+D4 G3+C4+Eb4:4"), (bass, 0.5, "Eb3 F2 G2 C3:4")),
    ),
    Cue.VOTED: (0.3, _band(0.06, (marimba, 1, "C5 D5 E5 G5 A5 C6"), (bell, 0.3, "-:5 C6"))),
    Cue.NEW_LEADER: (
        0.4,
        _band(
            0.09, (brass, 1, "G4 C5 E5+G5:5"), (bell, 0.5, "-:2 C6 E6 G6"), (bass, 0.5, "-:2 C3:5")
        ),
    ),
    Cue.LAST_ROUND: (
        0.55,
        _band(
            0.12,
            (drum, 1, "C3 C3 G2:2 Ab2:2 G2"),
            (brass, 1, "C4+G4 C4+G4 D4+G4:2 Eb4+Ab4+C5:2 D4+G4+B4+D5:6"),
            (bass, 0.7, "C3:2 G2:2 Ab2:2 G2:6"),
            (hiss, 0.5, "-:6 C8:10"),
        ),
    ),
    Cue.QUALIFIED: (
        0.5,
        _band(
            0.11,
            (brass, 1, "C4+G4:2 D4+A4:2 E4+B4:2 G4+C5+E5:7"),
            (marimba, 0.7, "C5 G5 D5 A5 E5 B5 C6"),
            (bass, 0.8, "C3:2 D3:2 E3:2 C3:7"),
            (hiss, 0.5, "-:6 C8:10"),
        ),
    ),
    Cue.ENVELOPE: (
        0.35,
        _band(
            0.06,
            (drum, 0.25, "G2 " * 14),
            (drum, 0.4, "-:14 " + "G2 " * 14),
            (drum, 0.6, "-:28 " + "G2 " * 14),
            (hiss, 0.5, "C7:2 " * 21),
            (strings, 0.2, "G3+D4:14 G3+D4+F4:14 G3+D4+F4+B4:12"),
        ),
    ),
    Cue.ANSWERED: (0.22, _band(0.05, (bubble, 1, "G5 C6"))),
    Cue.DEAL: (0.3, _band(0.06, (swish, 1, "C7:4"), (woodblock, 0.5, "-:4 C4"))),
    **{
        cue: (0.3, _band(1, (bubble, 1, note), (pluck, 0.5, note)))
        for cue, note in zip(STEPS, ("C5", "D5", "Eb5", "F5", "F#5", "G5"), strict=True)
    },
    Cue.ROLL: (
        0.3,
        _band(
            ROLL_SECONDS / 18,
            (drum, 0.2, "G2 " * 6),
            (drum, 0.35, "-:6 " + "G2 " * 6),
            (drum, 0.55, "-:12 " + "G2 " * 5),
            (hiss, 0.5, "C7:2 " * 9),
            (swish, 1.2, "C8:18"),
        ),
    ),
    Cue.LIE: (
        0.55,
        _band(
            0.1,
            (thud, 1, "C2"),
            (hiss, 1, "C6:3"),
            (brass, 1, "C3+F#3+Eb4:2 B2+F3+D4:4"),
            (reed, 0.4, "F#3:2 F3:4"),
        ),
    ),
    Cue.CULPRIT: (
        0.35,
        _band(0.07, (pluck, 1, "G4 Ab4 A4 B4 C5:2"), (marimba, 0.7, "-:4 C5+Eb5+A5")),
    ),
    Cue.COINS: (0.25, _band(0.075, (bell, 1, "E6 G6 E6 A6 G6 C7 A6 E7"))),
    Cue.TRUTH: (
        0.6,
        _band(
            0.1,
            (thud, 0.8, "C2"),
            (brass, 1, "Eb4+Ab4+C5:2 F4+Bb4+D5:2 G4+C5+E5+G5:14"),
            (strings, 0.25, "-:4 C4+G4+E5+C6:16"),
            (bass, 0.8, "Ab2:2 Bb2:2 C3:14"),
            (bell, 0.35, "-:4 C6 E6 G6 C7 E7 G6 C7 E7"),
            (hiss, 0.7, "C7:3 - C8:18"),
        ),
    ),
    Cue.HEART: (0.22, _band(0.06, (bubble, 1, "E6"), (bell, 0.3, "- A6"))),
    Cue.FAVOURITE: (
        0.45,
        _band(
            0.07,
            (thud, 0.7, "F2"),
            (bell, 0.6, "F5 A5 C6 E6 G6 E6 G6 C7"),
            (piano, 0.7, "F4+A4+E5:6 E4+G4+D5+C5:14"),
            (strings, 0.2, "-:4 E4+G4+C5:14"),
            (bass, 0.6, "F2:6 C3:14"),
        ),
    ),
    Cue.FANFARE: (
        0.6,
        _band(
            0.13,
            (brass, 1, "G4 C5 D5 | E5:2 G5 E5:3 | F5:2 A5 F5:3 | G5:2 A5 B5:3 | C6:14"),
            (brass, 0.6, "-:3 | G4+C5:6 | A4+C5:6 | G4+D5:3 F5+D5:3 | G4+C5+E5+G5:14"),
            (bass, 0.8, "-:3 | C3:6 | F2:6 | G2:6 | C3:14"),
            (drum, 0.6, "-:3 | C3:6 | F2:6 | G2:3 G2 G2 G2 | C3"),
            (bell, 0.3, "-:21 C6 E6 G6 C7"),
            (hiss, 0.6, "-:3 C8:10 -:8 C8:18"),
        ),
    ),
}
