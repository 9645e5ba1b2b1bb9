"""What the menu can do to the TV itself, as opposed to the game."""

from collections.abc import Callable
from dataclasses import dataclass, field

from display.tv.preferences import PreferenceFile
from display.tv.sound import Soundtrack


@dataclass(frozen=True)
class Switches:
    preferences: PreferenceFile = field(default_factory=PreferenceFile)
    """The picture and the sound follow any change by themselves."""
    screens: Callable[[], int] = lambda: 1
    next_screen: Callable[[], None] = lambda: None
    toggle_full: Callable[[], None] = lambda: None
    toggle_code: Callable[[], None] = lambda: None
    """Shows the QR code large, or takes it away."""
    make_way: Callable[[], None] = lambda: None
    """Leaves full screen if the game covers the main screen, where a browser is about to open."""
    sound: Soundtrack | None = None
