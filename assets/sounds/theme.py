"""The lobby's tune: sixteen easy bars in C that sit under a room full of talk."""

from assets.sounds.instruments import bass, hiss, marimba, piano
from assets.sounds.studio import Samples, hall, looped, mix, play

_QUAVER = 60 / 108 / 2

_MELODY = """
    E5 G5 - A5 - G5 E5:2    | C5:3 E5 -:4          | D5 F5 - A5 - G5 F5:2  | D5:3 B4 -:4
    E5 G5 - B5 - A5 G5:2    | E5:3 C5 -:2 D5 E5    | F5:2 A5 D5 - E5 F5:2  | G5:3 D5 -:4
    A5:2 - C6 - A5 G5 F5    | G5:3 D5 -:4          | G5:2 - B5 - G5 E5 D5  | E5:3 A4 -:4
    F5 E5 D5 A5 -:2 F5:2    | E5 D5 B4 G5 -:2 D5:2 | C5:3 E5 - G5 C6:2     | -:8
"""

_CHORDS = {
    "C": ("E4+G4+B4", "C3", "G2"),
    "Am": ("E4+G4+C4", "A2", "E3"),
    "Dm": ("F4+A4+C4", "D3", "A2"),
    "G": ("F4+G4+B3", "G2", "D3"),
    "Em": ("D4+G4+B3", "E3", "B2"),
    "F": ("E4+A4+C4", "F2", "C3"),
}
"""The piano's notes, then the bass's root and fifth."""

_BARS = "C Am Dm G  Em Am Dm G  F G Em Am  Dm G C G"


def theme() -> Samples:
    bars = [_CHORDS[name] for name in _BARS.split()]
    chords = " ".join(f"{chord}:2 - {chord} -:2 {chord}:2" for chord, _, _ in bars)
    bassline = " ".join(f"{root}:3 {fifth} {fifth}:3 {root}" for _, root, fifth in bars)
    band = mix(
        hall(mix(play(marimba, _MELODY, _QUAVER), play(piano, chords, _QUAVER, 0.2))),
        play(bass, bassline, _QUAVER, 0.4),
        play(hiss, "C8:0.4 -:0.6 C8:0.7 -:0.3 " * 4 * len(bars), _QUAVER, 0.3),
    )
    return looped(band, 8 * len(bars) * _QUAVER)
