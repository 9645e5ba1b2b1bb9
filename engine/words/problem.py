"""What is wrong with a puzzle or a list, for a screen in any language and for the command line."""

from engine.errors import SetupError
from engine.language.text import Text


class ProblemError(SetupError):
    """Screens show `text`. As a string it is one line of English."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text
        self.where = ""
        """Such as "line 3: ", for the command line."""

    def __str__(self) -> str:
        return self.where + in_english(self.text)


def in_english(text: Text) -> str:
    """The sentence as a clause, to follow a file's name and a colon."""
    from engine.language.bundled import catalogue  # Slow to import, and rarely needed.

    sentence = catalogue().render(text)
    return sentence[0].lower() + sentence[1:].removesuffix(".")
