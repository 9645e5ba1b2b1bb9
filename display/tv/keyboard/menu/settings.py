"""The items that change a setting."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from display.tv.keyboard.menu.items import Item, Open, Page, Refuse, Send
from display.tv.keyboard.overlay import Row
from engine.protocol.picture import Picture

_Value = TypeVar("_Value")
_ROUNDS = range(1, 21)
_TURN_SECONDS = (0, 15, 30, 45, 60, 90, 120)
_TEAMS = (0, 2, 3, 4)
_RULES = {
    "classic": "Everyone keeps what they earn, and solving pays a bonus.",
    "cutthroat": "Only the solver keeps a round, and Bankrupt takes everything.",
    "show": "Toss-ups, prizes, Free Spins, a Speed Wheel and a bonus round.",
}


def between_games(picture: Picture) -> list[Item]:
    now = picture.view.settings
    rules = _choice(
        "Rules",
        "rules",
        now.rules,
        list(dict.fromkeys([*picture.menu.rules, now.rules])),
        str.capitalize,
        _RULES.get(now.rules, "Your own house rules."),
    )
    counts = sorted({*_ROUNDS, now.rounds})
    rounds = _choice("Rounds", "rounds", now.rounds, counts, str, "A round is one puzzle.")
    packs = Item(
        Row("Puzzle packs", ", ".join(map(str.capitalize, now.packs)), opens=True),
        Open(_packs),
        "Drop a file on the window to add your own.",
    )
    teams = _choice(
        "Teams",
        "teams",
        now.teams,
        _TEAMS,
        lambda count: f"{count} teams" if count else "Off",
        "With teams, every guest gets a turn.",
    )
    speed = _switch("Speed Wheel", "speed", now.speed, "Every round: one spin, one letter a turn.")
    return [rules, rounds, packs, teams, speed]


def at_any_time(picture: Picture) -> list[Item]:
    now = picture.view.settings
    timer = _choice(
        "Timer",
        "turn_seconds",
        now.turn_seconds,
        sorted({*_TURN_SECONDS, now.turn_seconds}),
        lambda seconds: f"{seconds} s" if seconds else "No limit",
        "The time for each decision.",
    )
    return [
        timer,
        _switch("Family filter", "filter", now.filter, "Keeps offensive words off the TV."),
        _switch("Lock the room", "locked", now.locked, "Nobody new can join a locked room."),
    ]


def _packs(picture: Picture) -> Page:
    chosen = picture.view.settings.packs
    items = []
    for pack in picture.menu.packs:
        flipped = [other for other in chosen if other != pack] + [pack] * (pack not in chosen)
        items.append(
            Item(
                Row(pack.capitalize(), switch=pack in chosen),
                _set("packs", flipped) if flipped else Refuse("Turn another pack on first."),
                "Puzzles come from every pack that is on.",
            )
        )
    return Page("Puzzle packs", items)


def _choice(
    label: str,
    field: str,
    value: _Value,
    options: Sequence[_Value],
    wording: Callable[[_Value], str],
    note: str,
) -> Item:
    at = options.index(value)
    before, after = (_set(field, options[(at + step) % len(options)]) for step in (-1, 1))
    return Item(Row(label, wording(value), stepped=True), after, note, before, after)


def _switch(label: str, field: str, on: bool, note: str) -> Item:
    flip = _set(field, not on)
    return Item(Row(label, switch=on), flip, note, flip if on else None, None if on else flip)


def _set(field: str, value: object) -> Send:
    return Send({"type": "settings", field: value}, "stay")
