"""Who may answer a step."""

from enum import StrEnum, auto


class Who(StrEnum):
    UP = auto()
    """The contestant whose turn it is."""
    BUZZ = auto()
    """Any seat that is not locked out. The first to press is heard."""
    CHOSEN = auto()
    """One guest, whom the room chooses: whoever has waited longest."""
    EVERYONE = auto()
