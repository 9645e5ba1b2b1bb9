"""What `doctor` asks about this computer's screens and sound."""

import pygame

from display.tv.hush import hushed
from display.tv.screen import screens

__all__ = ["screens", "sound_device"]


def sound_device() -> str | None:
    """The name of the audio driver that would play, or None if the game would be silent."""
    try:
        with hushed():
            pygame.mixer.init()
    except (pygame.error, NotImplementedError):
        return None
    driver = pygame.mixer.get_driver()
    pygame.mixer.quit()
    return driver
