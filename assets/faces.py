"""Each guest's face: one of twelve creatures, in one of twelve colours, with one of nine looks.

The SVG keeps to plain shapes and strokes, which pygame's loader draws as a browser does.
A face is 64 units square, and its look fills the patch from (17, 30) to (47, 54).
"""

from typing import NamedTuple

from assets.theme import Colour

_INK, _CREAM, _PINK, _RED, _GOLD = "#15122e", "#fff8e7", "#ffb3c7", "#e8304f", "#ffd84a"
_COLOURS = (
    "ff5d5d", "ff9436", "ffdc3d", "b7e84a", "3ecf6e", "45e6d0",
    "6cc4ff", "6f86ff", "b57bff", "ff7ad1", "ffc4b0", "b4c3d6",
)  # fmt: skip


def _path(outline: str, fill: str = "") -> str:
    """Outlined in ink, and filled with the creature's colour unless another is given."""
    return f'<path d="{outline}" fill="{fill}"/>' if fill else f'<path d="{outline}"/>'


def _line(outline: str) -> str:
    return _path(outline, "none")


def _patch(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="none"/>'


def _oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{across:g} {down or across:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0z"


def _pair(x: float, y: float, across: float, down: float = 0) -> str:
    """An oval and its mirror image."""
    return _oval(x, y, across, down) + _oval(64 - x, y, across, down)


_CREATURES = {
    "cat": _path("M8 32 7 6l17 11q8-2 16 0L57 6l-1 26q3 4 3 10 0 19-27 19T5 42q0-6 3-10z")
    + _patch("M12 24V14l8 6zM52 24V14l-8 6z", _PINK)
    + _line("M2 44l9 1M3 52l9-2M62 44l-9 1M61 52l-9-2"),
    "robot": _path("M29 19V9h6v10z", _CREAM)
    + _path(_oval(32, 7, 4.5), _RED)
    + _path("M9 32H2v15h7zM55 32h7v15h-7z", _CREAM)
    + _path("M14 18h36q5 0 5 5v33q0 5-5 5H14q-5 0-5-5V23q0-5 5-5z")
    + _line("M24 24h16"),
    "bear": _path(_pair(13, 16, 10))
    + _patch(_pair(13, 16, 4.5), _PINK)
    + _path(_oval(32, 38, 26, 23)),
    "ghost": _path("M9 30Q9 4 32 4t23 26q0 6 6 8-2 6-6 6v17l-8-4-7 5-8-4-8 4-7-5-8 4V44q-4 0-6-6 "
                   "6-2 6-8z"),
    "rabbit": _path(_pair(21, 16, 7, 14))
    + _patch(_pair(21, 15, 2.5, 8), _PINK)
    + _path(_oval(32, 42, 24, 20)),
    "star": _path("M32 3l11 18 19 5-10 17 2 18-22-4-22 4 2-18L2 26l19-5z"),
    "monster": _path("M11 29Q1 18 8 3q3 11 16 15zM53 29Q63 18 56 3q-3 11-16 15z", _CREAM)
    + _path("M7 40q0-25 25-25t25 25v14q0 7-7 7H14q-7 0-7-7z"),
    "bird": _path("M25 18Q14 5 23 5q4 0 5 4 0-7 5-7t4 7q2-4 5-3 6 2-3 12z", _GOLD)
    + _path("M12 38Q5 38 2 33q-1 19 13 20zM52 38q7 0 10-5 1 19-13 20z")
    + _path("M32 14q23 4 23 28 0 20-23 20T9 42q0-24 23-28z"),
    "alien": _path("M20 22 11 9l5-3 10 14zM44 22l9-13-5-3-10 14z")
    + _path(_pair(13, 7, 5), _GOLD)
    + _path("M32 17q29 0 29 16Q55 62 32 62T3 33q0-16 29-16z"),
    "mushroom": _path("M13 26h38l4 25q1 10-10 10H19Q8 61 9 51z", _CREAM)
    + _path("M2 24Q6 3 32 3t30 21q0 5-6 5H8q-6 0-6-5z")
    + _path(_pair(16, 19, 4.5) + _oval(32, 14, 5.5), "#fff"),
    "flower": _path(_pair(22, 16, 11) + _pair(12, 37, 10) + _pair(22, 52, 10))
    + _path(_oval(32, 38, 20, 19), _CREAM),
    "pear": _path("M32 13Q34 0 52 4q-3 12-20 9z", "#3ecf6e")
    + _line("M32 15q0-7-5-11")
    + _path("M32 14q10 0 13 11 13 8 13 20 0 17-26 17T6 45q0-12 13-20 3-11 13-11z"),
}  # fmt: skip

_EYES = _patch(_pair(23, 37, 3.3, 4), _INK)
_SMILE = _line("M25 46q7 7 14 0")
_GRIN = _path("M23 45h18q-1 9-9 9t-9-9z", "#fff")
_MOUSTACHE = _patch(
    "M32 45q-5-4-9 1-3 3-7 0 1 8 9 7 5 0 7-4 2 4 7 4 8 1 9-7-4 3-7 0-4-5-9-1z", _INK
)
_LOOKS = (
    _EYES + _patch(_pair(17.5, 45, 3.5, 2.5), "#ff6b8f") + _SMILE,
    _path("M15 33h34v3q0 6-7 6t-8-6h-4q-1 6-8 6t-7-6z", _INK) + _line("M27 50q8 2 12-3"),
    _line("M19 39q4-7 8 0M37 39q4-7 8 0") + _path("M23 45h18q-1 9-9 9t-9-9z", _RED),
    _path(_oval(32, 36, 8.5), "#fff") + _patch(_oval(32, 36, 4), _INK) + _line("M25 50q7 4 14 0"),
    _EYES + _MOUSTACHE,
    _path(_pair(23, 37, 7), "#fff") + _patch(_pair(24, 37, 2.8), _INK) + _line("M27 50q5 4 10 0"),
    _patch(_oval(23, 37, 3.3, 4), _INK)
    + _path("M29 48v3a4.5 4.5 0 0 0 9 0v-4z", _RED)
    + _line("M37 38q4-4 8 0M23 45q9 6 18 0"),
    _patch(_pair(23, 38, 3.3), _INK) + _line("M18 31l10 3M46 31l-10 3") + _GRIN,
    _line("M19 37q4 5 8 0M37 37q4 5 8 0") + _path(_oval(32, 49, 3, 3.5), _INK),
)  # fmt: skip

FACES = len(_CREATURES) * len(_COLOURS) * len(_LOOKS)


class _Parts(NamedTuple):
    creature: str
    colour: str
    look: str


def _parts(face: int) -> _Parts:
    """The strides are such that the next number has another creature, colour and look."""
    if not 0 <= face < FACES:
        raise ValueError(f"there is no face {face}")
    look, pair = divmod(face, len(_CREATURES) * len(_COLOURS))
    colour, creature = divmod(pair, len(_CREATURES))
    return _Parts(
        list(_CREATURES.values())[creature],
        _COLOURS[(colour + 5 * creature) % len(_COLOURS)],
        _LOOKS[(look + 2 * pair) % len(_LOOKS)],
    )


def face_colour(face: int) -> Colour:
    red, green, blue = bytes.fromhex(_parts(face).colour)
    return red, green, blue


def face_svg(face: int) -> bytes:
    creature, colour, look = _parts(face)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">'
        f'<g fill="#{colour}" stroke="{_INK}" stroke-width="2.6" stroke-linejoin="round" '
        f'stroke-linecap="round">{creature}{look}</g></svg>'
    ).encode()
