"""What the room hears."""

from display.tv.sound.soundtrack import Soundtrack

__all__ = ["Soundtrack"]
