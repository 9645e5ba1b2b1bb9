"""The twists on All Play. A game with a varied order has one in each All Play but its first."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum, auto

from engine.game.asks import Choosing, Option
from engine.game.cards import Card, CardKind, Showing
from engine.game.events import Kind
from engine.game.play import Play
from engine.game.state import Game, StepName
from engine.game.step import Answers, ask_everyone
from engine.language.text import Text, t

CATEGORY = "category"
LONE_WOLF_TIMES, UNDERDOG_TIMES = 3, 2
_RARE = 10
"""A letter that under one in this many picked counts as a lone one."""
_CATEGORIES = 3
_CHOICE_SECONDS = 12


class Twist(StrEnum):
    LONE_WOLF = auto()
    UNDERDOGS = auto()
    YOUR_CHOICE = auto()


def draw_twist(play: Play) -> None:
    """They come round in turn, from a start that the seed sets, so games running differ."""
    game = play.game
    earlier = game.rules.order[: game.stage].count(play.round.kind)
    if not game.rules.varied or not earlier or len(game.company.scores) < 2:
        return
    has_choice = len(_categories(game)) == _CATEGORIES and not game.company.in_order
    twists = [twist for twist in Twist if has_choice or twist is not Twist.YOUR_CHOICE]
    twist = twists[(game.seed + earlier) % len(twists)]
    play.change_round(twist=twist)
    if twist is Twist.YOUR_CHOICE:
        names = sorted(_categories(game), key=game.lot)
        cards = (Card(str(at), t("as_written", text=name)) for at, name in enumerate(names))
        play.put_puzzle_back()
        play.change_round(step=CATEGORY, cards=tuple(cards))


def is_underdog(game: Game, guest: str) -> bool:
    scores = game.company.scores
    if game.round.twist != Twist.UNDERDOGS or guest not in scores:
        return False
    return 2 * sum(points > scores[guest] for points in scores.values()) >= len(scores)


def times(game: Game, guest: str) -> int:
    return UNDERDOG_TIMES if is_underdog(game, guest) else 1


def note(game: Game, guest: str) -> Text | None:
    return t("twist.underdogs.note") if is_underdog(game, guest) else None


def lone_wolves(game: Game, picks: Mapping[str, str]) -> Mapping[str, int]:
    if game.round.twist != Twist.LONE_WOLF:
        return {}
    counts = Counter(picks.values())
    rare = {letter for letter, count in counts.items() if count == 1 or count * _RARE < len(picks)}
    return {guest: LONE_WOLF_TIMES for guest, letter in picks.items() if letter in rare}


def _categories(game: Game) -> list[str]:
    names = (puzzle.category for puzzle in (game.round.puzzle, *game.deck))
    return list(dict.fromkeys(filter(None, names)))[:_CATEGORIES]


def _offered(game: Game, _: str) -> tuple[Option, ...]:
    return tuple(Option(card.id, card.text) for card in game.round.cards)


def _play_the_choice(play: Play, votes: Answers) -> None:
    voters = {c.id: tuple(g for g in votes if votes[g] == c.id) for c in play.round.cards}
    for card in play.round.cards:
        play.change_card(card, voters=voters[card.id], showing=Showing.VOTERS)
    chosen = max(play.round.cards, key=lambda card: len(card.voters))
    assert isinstance(chosen.text, Text)
    name, deck = chosen.text.arguments["text"], play.game.deck
    play.change_card(chosen, kind=CardKind.FAVOURITE, showing=Showing.ALL)
    play.say(t("twist.your_choice.chosen", category=name))
    # The host may have edited the list meanwhile.
    play.put_up(next((puzzle for puzzle in deck if puzzle.category == name), deck[0]))
    play.change_round(step=StepName.SPIN)
    play.note(Kind.UNCOVERED)


CHOOSE_A_CATEGORY = ask_everyone(CATEGORY, Choosing(_offered), _play_the_choice, _CHOICE_SECONDS)
