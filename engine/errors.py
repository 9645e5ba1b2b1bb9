"""The two ways in which the game says no."""


class SetupError(Exception):
    """Something a person must put right. The message is one line that names the cause."""


class RefusedError(Exception):
    """A move or command that changed nothing: a stable `code`, and a sentence for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
