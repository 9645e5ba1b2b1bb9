"""The shots of Bluff, Race, Wager, About Us and the twists, for `scripts/scenes.py`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from msgspec import structs

from engine.game.cards import CardKind
from engine.game.events import Kind
from engine.game.state import StepName
from engine.protocol.picture import ShownCard
from engine.protocol.view import Phase
from engine.rules.rules import Rules
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import Puzzle, make_puzzle
from scripts.shots import (
    KEYBOARD,
    LONGEST_CATEGORY,
    LONGEST_CLUE,
    NAMES,
    PUZZLES,
    WIDEST_NAMES,
    Named,
    Reel,
    Shot,
    Wanted,
    during,
    find,
    guest_names,
)
from scripts.writing_party import WritingParty
from tests.support.rehearsal import Rehearsal

_When = dict[str, tuple[Wanted, float]]
_PUZZLES = [make_puzzle("SPICY CHICKEN PIE", "Food and Drink"), *PUZZLES]
_SEEDS = range(20)


def _asked(question: str) -> Wanted:
    """Part of the way through, when some have answered."""
    return lambda p: p.view.question == question and p.answered and not p.beat


def _opening(name: str) -> Wanted:
    return lambda p: during(Kind.ROUND_OPENED)(p) and (p.view.twist or p.view.round_kind) == name


def _lit(kind: CardKind, also: Callable[[ShownCard], object] = lambda _: True) -> Wanted:
    return lambda p: any(c.id == p.spotlight and c.kind == kind and also(c) for c in p.cards)


_IN_ANY_ROOM: _When = {
    "bluff-write": (_asked("bluff_write"), 0.5),
    "bluff-vote": (_asked("bluff_vote"), 0.5),
    "bluff-lie": (_lit(CardKind.LIE, lambda card: card.votes), 0.95),
    "bluff-truth": (_lit(CardKind.TRUTH), 0.6),
    "bluff-hearts": (lambda p: _asked("bluff_reveal")(p) and p.spotlight is None, 0.5),
    "stake": (_asked("stake"), 0.5),
    "wager": (_asked("race"), 0.4),
    "wrong-answers": (_asked("wrong_answers"), 0.5),
    "stake-opened": (_lit(CardKind.STAKE, lambda card: card.points), 0.95),
    "party-finale": (lambda p: p.view.phase == Phase.OVER, 1.5),
}
_IN_ONE_ROOM: _When = {
    "bluff-title": (_opening("bluff"), 0.3),
    "bluff-dealt": (lambda p: p.view.question == "bluff_vote" and not p.answered, 0.15),
    "bluff-chosen": (_lit(CardKind.PLAIN, lambda card: card.votes), 0.95),
    "bluff-unchosen": (_lit(CardKind.LIE, lambda card: not card.votes), 0.95),
    "race": (lambda p: _asked("race")(p) and p.view.solution_pays, 0.4),
    "favourite": (_lit(CardKind.FAVOURITE), 0.95),
    "order": (lambda p: during(Kind.STANDINGS)(p) and p.view.round == 1, 0.9),
    "wager-title": (_opening("wager"), 0.6),
    "stake-lost": (_lit(CardKind.STAKE, lambda card: card.points < 0), 0.95),
}
_TWISTS: _When = {
    "lone-wolf": (_opening("lone_wolf"), 0.3),
    "lone-wolf-votes": (lambda p: p.view.twist == "lone_wolf" and during(Kind.VOTED)(p), 0.9),
    "underdogs": (_opening("underdogs"), 0.4),
    "your-choice": (_asked("category"), 0.5),
    "chosen": (lambda p: p.view.twist and not p.view.category and during(Kind.SAID)(p), 0.6),
}
_ABOUT_US: _When = {
    "about-write": (_asked("about_write"), 0.5),
    "about-pick": (lambda p: p.view.step == StepName.PICK, 0.5),
    "about-who": (_asked("author"), 0.5),
    "about-author": (_lit(CardKind.AUTHOR), 0.95),
    "about-rest": (lambda p: p.view.phase == Phase.OVER, 5),
}


def _party(
    language: str,
    names: Sequence[str],
    rules: Rules,
    seed: int = 0,
    puzzles: Sequence[Puzzle] = _PUZZLES,
    **settings: Any,
) -> WritingParty:
    room = Rehearsal(puzzles, rules, seed=seed, language=language, phones=False, **settings)
    return WritingParty(room, names, seed)


def _only(*order: str) -> Rules:
    return structs.replace(RULE_SETS["party"], order=order, varied=())


def _found(wanted: _When, game: Callable[[int], Reel], seeds: Iterable[int] = _SEEDS) -> Named:
    """Games are played only until every shot has been found."""
    game = cache(game)
    return ((name, find(map(game, seeds), *when)) for name, when in wanted.items())


def _lengthened(text: str, most: int) -> str:
    words = text.split()
    each = (most + 1) // len(words) - 1
    return " ".join((word + "whammawoom" * 3)[:each] for word in words)


def _second_game(party: WritingParty) -> Shot:
    party.play()
    return replace(find([party.play()], *_IN_ANY_ROOM["party-finale"]), seconds=18, then=(19,))


def party_shots(language: str) -> Named:
    def six(seed: int) -> Reel:
        rules = _only("bluff", "race", "wager")
        return _party(language, NAMES[:6], rules, seed, in_order=True).play()

    def twist(seed: int) -> Reel:
        rules = structs.replace(RULE_SETS["party"], order=("all_play",) * 2, wrong_answers=False)
        party = _party(language, NAMES[:4], rules, seed)
        return party.play(until=lambda p: p.view.twist and p.view.called)

    def about_us(seed: int) -> Reel:
        return _party(language, NAMES[:8], RULE_SETS["about_us"].with_rounds(1), seed).play()

    yield "evening", _second_game(_party(language, guest_names(14), _only("race")))
    yield from _found(_IN_ANY_ROOM | _IN_ONE_ROOM, six)
    yield from _found(_TWISTS, twist)
    yield from _found(_ABOUT_US, about_us)


def other_room_shots(language: str) -> Named:
    """Three guests, teams, and the widest names with the longest texts."""
    rules = _only("bluff", "wager")
    clued = [replace(puzzle, clue=LONGEST_CLUE, category=LONGEST_CATEGORY) for puzzle in PUZZLES]

    def three(seed: int) -> Reel:
        return _party(language, NAMES[:3], rules, seed).play()

    def teams(seed: int) -> Reel:
        party = _party(language, guest_names(24), rules, seed)
        party.room.operate("settings", teams=3)
        return party.play()

    def widest(seed: int, rules: Rules = rules) -> Reel:
        party = _party(language, WIDEST_NAMES[:7], rules, seed, clued)
        party.stretch = _lengthened
        return party.play()

    def widest_about_us(seed: int) -> Reel:
        return widest(seed, RULE_SETS["about_us"].with_rounds(1))

    for prefix, wanted, game, reserved in (
        ("three", _IN_ANY_ROOM, three, 0),
        ("teams", _IN_ANY_ROOM, teams, 0),
        ("widest", _IN_ANY_ROOM, widest, KEYBOARD),
        ("widest", _ABOUT_US, widest_about_us, KEYBOARD),
    ):
        for name, shot in _found(wanted, game):
            yield f"{prefix}-{name}", replace(shot, reserved=reserved)
    yield "widest-evening", _second_game(_party(language, WIDEST_NAMES, _only("race")))


def crowded_party_shots(language: str) -> Named:
    def crowd(seed: int) -> Reel:
        return _party(language, guest_names(300), _only("bluff", "wager"), seed).play()

    yield from other_room_shots(language)
    yield from ((f"crowd-{name}", shot) for name, shot in _found(_IN_ANY_ROOM, crowd))
