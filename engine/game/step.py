"""One kind of decision: who makes it, with what, and what happens if they do not."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from engine.game.asks import Asks, Choosing, Option, Writing
from engine.game.play import Play
from engine.game.state import Game, Move, StepName
from engine.game.who import Who

Answers = Mapping[str, str]
"""By guest. The game knows guests only by ids that mean nothing to it."""


@dataclass(frozen=True)
class Action:
    do: Callable[[Play, Move], None]
    asks: Asks | None = None
    is_aside: Callable[[Game, str], bool] = lambda game, text: False
    """When everyone is asked: whether this is done at once, and not kept as the guest's answer."""
    is_spent: Callable[[Game, str], bool] = lambda game, guest: False


@dataclass(frozen=True)
class Step:
    words: str
    """The catalogue's `ask.WORDS` is for the TV, and `instruction.WORDS` for whoever is asked."""
    moves: Mapping[str, Action]
    lapse: Callable[[Play], None]
    """What happens when nobody decides."""
    who: Who = Who.UP
    close: Callable[[Play, Answers], None] | None = None
    """When everyone is asked, the room collects their answers and hands them to this."""
    skip: Callable[[Play], None] | None = None
    """What happens when whoever is up is skipped, if that is not the lapse."""
    countdown: float | None = None
    """Seconds that the rules allow, in place of the host's turn timer."""
    interval: float | None = None
    """If set, the lapse or `close` happens this often, and the question stays open meanwhile."""
    most_intervals: int | None = None
    """How many it lasts, for a timer to show."""
    picking: bool = False
    """Whether those who play along may pick a letter. If everyone is asked, that is the answer."""
    retries: bool = False
    """Whether a wrong solution costs nothing."""
    name: StepName | None = None
    """What controllers know it as, if that is not its key among the round's steps."""
    hears_newcomers: bool = False
    """Otherwise the answers of those who joined during this puzzle are left out."""

    def options(self, game: Game, guest: str, on_tv: bool = False) -> tuple[Option, ...]:
        """What this guest may vote for, if this is a vote."""
        for action in self.moves.values():
            if isinstance(asks := action.asks, Choosing):
                return (
                    asks.in_public(game) if on_tv and asks.in_public else asks.options(game, guest)
                )
        return ()


def ask_everyone(
    words: str,
    asks: Writing | Choosing,
    close: Callable[[Play, Answers], None],
    countdown: float | None,
    **more: Any,
) -> Step:
    """A step at which everyone writes, or everyone votes. `more` are fields of a `Step`."""
    # With no room to collect answers, a move is the only one.
    alone = Action(lambda play, move: close(play, {"": asks.read(play.game, "", move.text)}), asks)
    name = StepName.WRITE if isinstance(asks, Writing) else StepName.VOTE
    step = Step(words, {name: alone}, lambda play: close(play, {}), Who.EVERYONE, close)
    return replace(step, name=name, countdown=countdown, **more)
