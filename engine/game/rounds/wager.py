"""Wager: everyone stakes in secret on the category, and a Race settles it."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec import Struct

from engine.game.along import PlayingAlong, nearest
from engine.game.asks import Choosing, Option
from engine.game.cards import Card, CardKind, Showing
from engine.game.events import Kind
from engine.game.play import Award, Play
from engine.game.round_type import RoundType, Verdicts, register
from engine.game.rounds.race import end_if_done, race_step
from engine.game.state import Game, RoundState, StepName
from engine.game.step import Answers, ask_everyone
from engine.game.turns import begin_intervals, named_title
from engine.language.text import Text, money, t
from engine.rules.traits import RoundStyle

LEAST_LIMIT = 1000
"""Anyone may stake this much, however little they have."""
STAKE_SECONDS = 20
MOST_OPENED_ON_TV = 8
_STAKE = "stake"
_QUARTERS = 4
_SHOWN_AT_THE_END = Fraction(3, 5)
"""Less than in a Race, or staking everything would always be right."""


class Wager(RoundState, Struct, frozen=True, tag="wager"):
    stakes: Mapping[str, int] = {}


def _open(play: Play) -> None:
    play.change_round(step=_STAKE, cover="")
    play.note(Kind.ROUND_OPENED)


def _stakes(game: Game, guest: str) -> tuple[Option, ...]:
    most = max(game.company.score_of(guest), LEAST_LIMIT)
    stakes = (*(nearest(Fraction(most * n, _QUARTERS), 10) for n in range(_QUARTERS)), most)
    return tuple(
        Option(str(stake), money(stake, "points"), t(f"wager.quarters.{quarters}"))
        for quarters, stake in enumerate(stakes)
    )


def _start_race(play: Play, stakes: Answers) -> None:
    play.change_round(cover=None, state=Wager({guest: int(n) for guest, n in stakes.items()}))
    begin_intervals(play, StepName.RACE)
    play.note(Kind.UNCOVERED)


def _note(game: Game, guest: str) -> Text | None:
    stake = game.round.own(Wager).stakes.get(guest)
    return t("wager.note", amount=stake) if stake and not game.round.finished else None


def _open_stakes(play: Play, verdicts: Verdicts) -> None:
    """From last place to first. If the host stopped the race, nobody wins or loses."""
    if play.round.stopped:
        return
    stakes, company = play.round.own(Wager).stakes, play.game.company
    places = sorted({**company.scores, **stakes}, key=company.score_of, reverse=True)
    play.change_round(cards=())
    for place, guest in reversed(list(enumerate(places))):
        stake, has_won = stakes.get(guest, 0), guest in verdicts.solvers
        points = stake if has_won else -min(stake, company.score_of(guest))
        # Not `play.award`: a stake is the same in a doubled round.
        play.awards.append(Award(guest, points, len(play.moments)))
        if place < MOST_OPENED_ON_TV:
            amount = money(stake, "points")
            card = Card(guest, amount, Showing.ALL, CardKind.STAKE, (guest,), points=points)
            play.change_round(cards=(*play.round.cards, card), spotlight=guest)
            outcome = "none" if not stake else "won" if has_won else "lost"
            play.say(t(f"wager.{outcome}", amount=amount), guest)


register(
    RoundType(
        name="wager",
        style=RoundStyle.RACE,
        minutes=2,
        for_everyone=True,
        title=named_title,
        open=_open,
        along=PlayingAlong(solution=lambda *_: Fraction(0), instant=True),
        follow=end_if_done,
        encore=_open_stakes,
        note=_note,
        steps={
            _STAKE: ask_everyone(
                _STAKE, Choosing(_stakes), _start_race, STAKE_SECONDS, hears_newcomers=True
            ),
            StepName.RACE: race_step(_SHOWN_AT_THE_END),
        },
    )
)
