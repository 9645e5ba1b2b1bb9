"""What `doctor` asks about this computer's screens and sound."""

import pygame

from display.tv.quiet_stderr import quiet_stderr
from display.tv.screen import screens

__all__ = ["screens", "sound_device"]


def sound_device() -> str | None:
    """The name of the audio driver that would play, or None if the game would be silent."""
    try:
        with quiet_stderr():
            pygame.mixer.init()
    except (pygame.error, NotImplementedError):
        return None
    driver = pygame.mixer.get_driver()
    pygame.mixer.quit()
    return driver
