"""The puzzle's tiles, and the alphabet under them."""

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from controller.terminal.screen.palette import ALARM, CREAM, GOLD, INK, MIST, STAGE, TEAL
from engine.protocol.view import View


def board(rows: tuple[str, ...], width: int, roominess: int) -> RenderableType:
    columns = max(map(len, rows), default=1)
    pitch = max(1, min(6 if roominess == 3 else 4, (width - 4) // columns))
    if not roominess or pitch < 4:
        # Tiles with no space between the rows would run together, so show letters alone.
        joint = " " if pitch > 1 else ""
        used = [joint.join(row.center(columns)) for row in rows if row.strip()]
        return Panel.fit(Text("\n".join(used), "bold"), border_style=GOLD)
    lines = []
    for row in rows:
        indent = Text(" " * ((columns - len(row)) * pitch // 2))
        layers = zip(*(_tile(tile, pitch - 1)[: max(2, roominess)] for tile in row), strict=True)
        lines += [indent + Text(" ").join(layer) for layer in layers]
    return Panel(Group(*lines), border_style=GOLD, width=columns * pitch + 3)


def _tile(tile: str, width: int) -> list[Text]:
    """Its top edge, its face and its bottom edge."""
    colour = TEAL if tile == " " else CREAM
    return [
        Text("▄" * width, colour),
        Text(tile.center(width), f"bold {INK} on {colour}"),
        Text("▄" * width, f"{STAGE} on {colour}"),
    ]


def letters(view: View, width: int) -> Text:
    styles = (
        dict.fromkeys(view.picks, f"bold {INK} on {GOLD}")
        | dict.fromkeys(view.called, f"bold {INK} on {CREAM}")
        | dict.fromkeys(view.missed, f"bold strike {ALARM}")
    )
    joint = Text(" " if 2 * len(view.alphabet) <= width else "", justify="center")
    return joint.join(Text(letter, styles.get(letter, MIST)) for letter in view.alphabet)
