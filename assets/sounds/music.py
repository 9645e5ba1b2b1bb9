"""The loops. Those of the rounds share one tempo, so that the two layers fit over any of them, and
stay low and sparse, so that a room can think and talk over them."""

from collections.abc import Callable

from assets.sounds.cues import Music
from assets.sounds.instruments import (
    bass,
    bell,
    brass,
    drum,
    hiss,
    marimba,
    piano,
    pluck,
    strings,
    woodblock,
)
from assets.sounds.studio import Samples, hall, looped, mix, play, wav

_QUAVER = 0.25
"""120 beats a minute."""
_BAR = 8 * _QUAVER

_CHORDS = {
    "C": ("E4 G4 B4", "C3 G2"),
    "Am": ("E4 G4 C4", "A2 E3"),
    "Dm": ("F4 A4 C4", "D3 A2"),
    "G": ("F4 G4 B3", "G2 D3"),
    "Em": ("D4 G4 B3", "E3 B2"),
    "F": ("E4 A4 C4", "F2 C3"),
    "Cm": ("Eb4 G4 C4", "C3 G2"),
    "Ab": ("Eb4 Ab4 C4", "Ab2 Eb3"),
    "Fm": ("F4 Ab4 C4", "F2 C3"),
    "Bb": ("F4 Bb4 D4", "Bb2 F2"),
}
"""Three notes of the chord, then the bass's root and fifth."""


def render_music(music: Music) -> bytes:
    """The loop as a WAV file."""
    peak, perform = _LOOPS[music]
    return wav(perform(), peak)


def _over(bars: str, pattern: str) -> str:
    """Repeats a bar's pattern over each chord, whose notes are `{a}`, `{b}` and `{c}`."""
    score = []
    for name in bars.split():
        (a, b, c), (root, fifth) = (notes.split() for notes in _CHORDS[name])
        score.append(pattern.format(a=a, b=b, c=c, chord=f"{a}+{b}+{c}", root=root, fifth=fifth))
    return " | ".join(score)


_THEME = """
    E5 G5 - A5 - G5 E5:2    | C5:3 E5 -:4          | D5 F5 - A5 - G5 F5:2  | D5:3 B4 -:4
    E5 G5 - B5 - A5 G5:2    | E5:3 C5 -:2 D5 E5    | F5:2 A5 D5 - E5 F5:2  | G5:3 D5 -:4
    A5:2 - C6 - A5 G5 F5    | G5:3 D5 -:4          | G5:2 - B5 - G5 E5 D5  | E5:3 A4 -:4
    F5 E5 D5 A5 -:2 F5:2    | E5 D5 B4 G5 -:2 D5:2 | C5:3 E5 - G5 C6:2     | -:8
"""


def _theme() -> Samples:
    """The lobby: sixteen easy bars."""
    bars, quaver = "C Am Dm G  Em Am Dm G  F G Em Am  Dm G C G", 60 / 108 / 2
    chords = play(piano, _over(bars, "{chord}:2 - {chord} -:2 {chord}:2"), quaver, 0.2)
    band = mix(
        hall(mix(play(marimba, _THEME, quaver), chords)),
        play(bass, _over(bars, "{root}:3 {fifth} {fifth}:3 {root}"), quaver, 0.4),
        play(hiss, "C8:0.4 -:0.6 C8:0.7 -:0.3 " * 4 * 16, quaver, 0.3),
    )
    return looped(band, 8 * 16 * quaver)


def _thinking() -> Samples:
    """Heard for most of a game, so it has no tune to tire of, and feels half as fast."""
    first, second = "Am Am F F C C G Em", "Am Am Dm Dm F F Em G"
    figure = _over(first, "{c}:3 {a}:3 {b}:2") + " " + _over(second, "{b}:2 - {a} -:2 {c}:2")
    bars = f"{first} {second}"
    band = mix(
        play(marimba, figure, _QUAVER, 0.6),
        play(strings, _over(bars, "{chord}:8"), _QUAVER, 0.04),
        play(bass, _over(bars, "{root}:6 {fifth}:2"), _QUAVER, 0.3),
        play(bell, "-:28 E5:32 B5:32 A5:32 D5", _QUAVER, 0.15),
    )
    return looped(band, 16 * _BAR)


_ALL_PLAY = """
    G5 - E5 G5 -:4 | A5 - F5 A5 -:4 | G5 - E5 C5 - E5 G5:2 | D5:2 -:6
    E5 - C5 E5 -:4 | F5 - A5 C6 -:4 | A5 - F5 D5 - F5 A5:2 | G5:2 -:4 D5 F5
"""


def _all_play() -> Samples:
    """Bright, with the chords off the beat."""
    bars = "C F C G Am F Dm G"
    band = mix(
        hall(play(marimba, _ALL_PLAY, _QUAVER, 0.6)),
        play(pluck, _over(bars, "- {chord} " * 4), _QUAVER, 0.16),
        play(bass, _over(bars, "{root} - {fifth} - {root} {root} {fifth} -"), _QUAVER, 0.45),
        play(hiss, "-:2 C7:0.6 -:1.4 " * 16, _QUAVER, 0.9),
    )
    return looped(band, 8 * _BAR)


def _toss_up() -> Samples:
    """A race: running semiquavers over a driving bass."""
    bars = "Cm Cm Ab Bb Cm Cm Fm G"
    band = mix(
        play(pluck, _over(bars, "{c} {a} {b} {a} " * 4), _QUAVER / 2, 0.35),
        play(bass, _over(bars, "{root} " * 7 + "{fifth}"), _QUAVER, 0.35),
        hall(play(brass, _over(bars, "{chord}:0.6 -:2.4 {chord}:0.6 -:4.4"), _QUAVER, 0.2)),
        play(hiss, "- C8:0.5 -:0.5 " * 32, _QUAVER, 0.5),
    )
    return looped(band, 8 * _BAR)


def _bonus() -> Samples:
    """Held chords in the minor, over a heartbeat."""
    bars = "Cm Cm Ab Ab Fm Fm G G"
    band = mix(
        play(strings, _over(bars, "{chord}+{root}:8"), _QUAVER, 0.07),
        play(drum, _over(bars, "{root} {root}:3 " * 2), _QUAVER, 0.3),
        hall(play(bell, "G5:6 Eb5:10 C6:6 Ab5:10 Ab5:6 F5:10 D5:6 B5:4 D6", _QUAVER, 0.25)),
    )
    return looped(band, 8 * _BAR)


_BLUFF = """
    -:3 G4 C5 - Eb5 -  | D5 C5 -:6   | -:3 Ab4 C5 - Eb5 - | F#5 G5 -:6
    -:3 F5 Ab5 - F5 -  | Eb5 C5 -:6  | D5 - Eb5 - F5 - F#5 - | G5 -:3 G4 -:3
"""
_TIPTOE = """
    C3 - Eb3 - G2 - B2 -  | C3 - Eb3 - G3 F#3 G3 -  | Ab2 - C3 - Eb3 - C3 - | G2 - B2 - D3 - G2 -
    F2 - Ab2 - C3 - B2 -  | C3 - G2 - Eb3 - C3 -    | G2 - A2 - Bb2 - B2 -  | D3 - G2 - A2 - B2 -
"""


def _bluff() -> Samples:
    """Someone on tiptoe: a walking bass, and fingers that snap off the beat."""
    bars = "Cm Cm Ab G Fm Cm G G"
    band = mix(
        hall(mix(play(marimba, _BLUFF, _QUAVER, 0.45), play(pluck, _BLUFF, _QUAVER, 0.2))),
        play(bass, _TIPTOE, _QUAVER, 0.5),
        play(piano, _over(bars, "-:3 {chord}:0.5 -:4.5"), _QUAVER, 0.1),
        play(hiss, "-:2 C7:0.3 -:1.7 " * 16, _QUAVER, 1.1),
        play(hiss, "C9:0.5 -:1.5 C9:0.5 -:0.83 C9:0.3 -:0.37 " * 16, _QUAVER, 0.3),
    )
    return looped(band, 8 * _BAR)


def _suspense() -> Samples:
    """Under cards that are being turned. It keeps to C and G, so that no effect clashes with it."""
    band = mix(
        play(strings, "C3+G3:16 C3+G3+D4:16", _QUAVER, 0.09),
        play(pluck, "C4 C4 G4 C4 C4 G4 C4 G3 " * 4, _QUAVER, 0.22),
        play(drum, "C2 C2:3 " * 8, _QUAVER, 0.35),
    )
    return looped(band, 4 * _BAR)


_FINALE = """
    C5 E5 G5:2 - E5 G5:2 | A5:3 F5 A5:2 C6:2 | B5:3 G5 D5:2 G5:2 | E5:6 -:2
    A4 C5 E5:2 - C5 E5:2 | F5:3 A5 C6:2 A5:2 | F5:2 E5 D5 - F5 A5:2 | G5:4 D5 B4 G4:2
"""


def _finale() -> Samples:
    """The brass tune that follows the winner's fanfare."""
    bars, quaver = "C F G C Am F Dm G", 60 / 132 / 2
    chords = play(piano, _over(bars, "- {chord} - {chord}:2 {chord} - {chord}"), quaver, 0.16)
    band = mix(
        hall(mix(play(brass, _FINALE, quaver, 0.7), play(bell, _FINALE, quaver, 0.15), chords)),
        play(bass, _over(bars, "{root}:2 {fifth}:2 {root}:2 {fifth} {root}"), quaver, 0.45),
        play(hiss, "C8:0.4 -:0.6 C8:0.4 -:0.6 C7 C8:0.4 -:0.6 " * 16, quaver, 0.5),
    )
    return looped(band, 8 * 8 * quaver)


def _pulse() -> Samples:
    """A clock. G belongs to, or sits well on, every chord above."""
    return looped(play(woodblock, "G5 G4 " * 2, 2 * _QUAVER), _BAR)


def _rush() -> Samples:
    band = mix(
        play(pluck, "G4 G4 G5 G4 " * 4, _QUAVER / 2, 0.6),
        play(drum, "G2:3 G2:3 G2:2", _QUAVER, 0.5),
        play(hiss, "C8:0.8 -:0.2 " * 16, _QUAVER / 2, 0.8),
    )
    return looped(band, _BAR)


# With each, its peak as a share of full scale.
_LOOPS: dict[Music, tuple[float, Callable[[], Samples]]] = {
    Music.THEME: (0.16, _theme),
    Music.THINKING: (0.1, _thinking),
    Music.ALL_PLAY: (0.14, _all_play),
    Music.TOSS_UP: (0.13, _toss_up),
    Music.BONUS: (0.12, _bonus),
    Music.BLUFF: (0.13, _bluff),
    Music.SUSPENSE: (0.1, _suspense),
    Music.FINALE: (0.2, _finale),
    Music.PULSE: (0.07, _pulse),
    Music.RUSH: (0.09, _rush),
}
