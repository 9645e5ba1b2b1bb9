"""Each setting: how it is asked for, how it is read, and whether it can change during a game.

Its words are `setting.NAME` and `setting.NAME.note`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from engine.errors import RefusedError
from engine.language.catalogue import Catalogue
from engine.language.text import Text, t
from engine.protocol.offer import Choice, Input, InputKind
from engine.protocol.view import Settings
from engine.room.command_table import Request
from engine.room.flow.settings import as_it_would_be_played, packs_for_guests, suggested
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.rules.rules import MOST_ROUNDS, MOST_SEATS, Rules
from engine.rules.sets import RULE_SETS, VARIATIONS
from engine.words.puzzle import tidy

LONGEST_TURN = 3600
LONGEST_TITLE = 60
MOST_CATEGORIES = 12


@dataclass(frozen=True)
class Setting:
    name: str
    input: Callable[[RoomState, Sender], Input | None]
    """None while it makes no difference."""
    read: Callable[[RoomState, Request], object]
    any_time: bool = False
    news: Callable[[Settings], Text | None] = lambda _: None
    """What the TV says when it has changed."""


def _input(
    room: RoomState, name: str, kind: InputKind, choices: Iterable[Choice] = (), **limits: Any
) -> Input:
    label, value = room.say(f"setting.{name}"), getattr(room.settings, name)
    return Input(name, kind, label, value, tuple(choices), **limits)


def _switch(
    name: str,
    any_time: bool = False,
    announced: bool = False,
    matters: Callable[[RoomState], bool] = lambda _: True,
) -> Setting:
    def ask(room: RoomState, _: Sender) -> Input | None:
        return _input(room, name, InputKind.SWITCH) if matters(room) else None

    def news(settings: Settings) -> Text | None:
        state = "on" if getattr(settings, name) else "off"
        return t(f"setting.{name}.{state}") if announced else None

    return Setting(name, ask, lambda _, request: request.fields.flag(name), any_time, news)


def _numbers(room: RoomState, name: str, usual: tuple[int, ...]) -> Input:
    choices = _numbered(room.words, name, usual, getattr(room.settings, name))
    return _input(room, name, InputKind.CHOICE, choices)


@lru_cache(maxsize=16)
def _numbered(words: Catalogue, name: str, usual: tuple[int, ...], now: int) -> tuple[Choice, ...]:
    return tuple(
        Choice(n, words.say(f"setting.{name}.{'value' if n else 'none'}", count=n))
        for n in sorted({*usual, now})
    )


def rules_name(rules: Rules) -> Text | str:
    return t(f"rules.{rules.name}") if rules.name in RULE_SETS else rules.name


def _game_cards(room: RoomState, _: Sender) -> Input:
    suited, chosen = suggested(room).name, room.settings.rules
    cards = (
        Choice(
            key,
            room.words.render(rules_name(rules)),
            room.say(f"rules.{key}.note" if key in RULE_SETS else "rules.house.note"),
            room.say("rules.minutes", count=round(as_it_would_be_played(room, key).minutes)),
            suggested=key == suited,
            more=key in VARIATIONS and key != chosen,
        )
        for key, rules in room.rule_sets.items()
    )
    return _input(room, "rules", InputKind.CHOICE, sorted(cards, key=lambda card: card.more))


def _visible_packs(room: RoomState, sender: Sender) -> list[str]:
    return list(room.library.packs) if sender.owns else packs_for_guests(room)


def _packs(room: RoomState, sender: Sender) -> Input:
    words = room.words
    packs = (
        Choice(
            name,
            words.say(f"pack.{name}") if f"pack.{name}" in words else name,
            detail=words.say("setting.packs.size", count=len(room.library.packs[name].puzzles)),
        )
        for name in _visible_packs(room, sender)
    )
    return _input(room, "packs", InputKind.CHOICES, packs, least=1)


def _read_packs(room: RoomState, request: Request) -> tuple[str, ...]:
    if packs := request.fields.choices("packs", _visible_packs(room, request.sender)):
        return packs
    raise RefusedError("bad_command", t("refusal.last_pack"))


def _categories(room: RoomState, _: Sender) -> Input | None:
    counts, chosen = room.library.categories(room.settings.packs), room.settings.categories
    listed = room.library.common_categories(room.settings.packs)
    choices = [
        Choice(each, each, detail=room.say("setting.packs.size", count=counts[each]))
        for each in sorted({*listed, *chosen})
    ]
    asked = _input(room, "categories", InputKind.CHOICES, choices, most=MOST_CATEGORIES)
    return asked if chosen or len(choices) > 1 else None


def _read_categories(room: RoomState, request: Request) -> tuple[str, ...]:
    fields = request.fields
    packs = _read_packs(room, request) if fields.has("packs") else room.settings.packs
    chosen = fields.choices("categories", room.library.categories(packs))
    if len(chosen) > MOST_CATEGORIES:
        raise RefusedError("bad_command", t("refusal.many_categories", most=MOST_CATEGORIES))
    return chosen


def _read_teams(_: RoomState, request: Request) -> int:
    if (teams := request.fields.number("teams", 0, MOST_SEATS)) != 1:
        return teams
    raise RefusedError("bad_command", t("refusal.one_team", most=MOST_SEATS))


def _read_title(_: RoomState, request: Request) -> str:
    if len(title := tidy(request.fields.text("title"))) <= LONGEST_TITLE:
        return title
    raise RefusedError("bad_command", t("refusal.long_title", most=LONGEST_TITLE))


def _languages(room: RoomState, _: Sender) -> Input | None:
    choices = [Choice(code, own_name) for code, own_name in room.setup.languages.items()]
    return _input(room, "language", InputKind.CHOICE, choices) if len(choices) > 1 else None


def _has_turns(room: RoomState) -> bool:
    return (room.table.running.rules if room.table.running else room.next_rules).has_turns


def _timer(room: RoomState, _: Sender) -> Input | None:
    usual = (0, 15, 20, 30, 45, 60, 90, 120)
    return _numbers(room, "turn_seconds", usual) if _has_turns(room) else None


def _timer_news(settings: Settings) -> Text:
    key = "setting.turn_seconds.on" if settings.turn_seconds else "setting.turn_seconds.off"
    return t(key, count=settings.turn_seconds)


_MOST_USED_FIRST = (
    Setting("rules", _game_cards, lambda room, r: r.fields.choice("rules", room.rule_sets)),
    Setting("packs", _packs, _read_packs),
    Setting(
        "rounds",
        lambda room, _: _numbers(room, "rounds", tuple(range(1, 21))),
        lambda _, request: request.fields.number("rounds", 1, MOST_ROUNDS),
    ),
    Setting("teams", lambda room, _: _numbers(room, "teams", (0, 2, 3, 4)), _read_teams),
    Setting(
        "language",
        _languages,
        lambda room, request: request.fields.choice("language", room.setup.languages),
        any_time=True,
    ),
    Setting(
        "turn_seconds",
        _timer,
        lambda _, request: request.fields.number("turn_seconds", 0, LONGEST_TURN),
        any_time=True,
        news=_timer_news,
    ),
    _switch("locked", any_time=True, announced=True),
    _switch("hold", any_time=True),
    Setting(
        "title",
        lambda room, _: _input(room, "title", InputKind.TEXT, least=0, most=LONGEST_TITLE),
        _read_title,
        any_time=True,
    ),
    Setting("categories", _categories, _read_categories),
    _switch("in_order"),
    _switch("speed", matters=_has_turns),
    _switch("play_along", matters=_has_turns),
    _switch("wrong_answers", matters=lambda room: room.setup.kiosk or not room.rules.wrong_answers),
    _switch("submissions", any_time=True, announced=True),
    _switch("approval", any_time=True, matters=lambda room: room.settings.submissions),
    _switch("filter", any_time=True, announced=True),
)
SETTINGS = {setting.name: setting for setting in _MOST_USED_FIRST}
