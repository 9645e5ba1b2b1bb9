"""The two ways in which the game says no."""

from engine.language.text import Text


class SetupError(Exception):
    """Something a person must put right. The message is one line that names the cause."""


class RefusedError(Exception):
    """A move or command that changed nothing: a stable `code`, and the reason for people."""

    def __init__(self, code: str, message: Text | str) -> None:
        super().__init__(code, message)
        self.code = code
        self.text = message

    @property
    def message(self) -> str:
        """The reason in English. A room gives `text` in its own language instead."""
        from engine.language.bundled import catalogue  # Babel loads only if someone reads it.

        return catalogue().render(self.text)

    def __str__(self) -> str:
        return self.message
