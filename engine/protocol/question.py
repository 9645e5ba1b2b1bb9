"""What a computer opponent is told when it has to decide: only what anyone in the room can see."""

from dataclasses import dataclass

from engine.game.asks import Option
from engine.protocol.view import View


@dataclass(frozen=True)
class Question:
    view: View
    seat: int | None
    level: str
    seed: int
    tried: tuple[str, ...] = ()
    """The latest wrong solutions to this puzzle."""
    bot: str = ""
    may_guess: bool = False
    """Whether it may try a private solution before it answers."""
    choices: tuple[Option, ...] = ()
