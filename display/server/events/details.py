"""`details.json`: all of an event but its puzzles and photos.

It may come from another laptop, so it is checked as what a person types would be.
"""

import re
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from display.server.photos.photo import PHOTO_NAME
from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.view import Settings
from engine.room.flow.names import tidy_name
from engine.room.saved_event import EventSetup
from engine.room.setting_table import LONGEST_TITLE, LONGEST_TURN, MOST_CATEGORIES
from engine.rules.house import LONGEST_NAME as LONGEST_RULES_NAME
from engine.rules.rules import MOST_ROUNDS, MOST_SEATS, Rules
from engine.rules.traits import ROUNDS, WEDGES
from engine.rules.wedge import POINTS
from engine.words.problem import ProblemError
from engine.words.puzzle import tidy

FORMAT = 1
LONGEST_NAME = LONGEST_TITLE
EVENT_ID = re.compile(r"[0-9a-f]{16}")


class _Versioned(Struct, frozen=True):
    format: int


class EventDetails(Struct, frozen=True):
    id: str
    name: str
    picture: str | None = None
    setup: EventSetup = EventSetup()


def write_details(details: EventDetails) -> bytes:
    return msgspec.json.format(
        msgspec.json.encode({"format": FORMAT, **msgspec.structs.asdict(details)})
    )


def read_details(data: bytes) -> EventDetails:
    """Raises `ProblemError`."""
    try:
        if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
            raise ProblemError(t("owner.event_too_new"))
        details = msgspec.json.decode(data, type=EventDetails)
        _require(EVENT_ID.fullmatch(details.id), 0 < len(tidy(details.name)) <= LONGEST_NAME)
        _require(details.picture is None or PHOTO_NAME.fullmatch(details.picture))
        return replace(details, name=tidy(details.name), setup=_checked(details.setup))
    except (ValueError, RecursionError, RefusedError):
        raise ProblemError(t("owner.event_damaged")) from None


def _checked(setup: EventSetup) -> EventSetup:
    if setup.house_rules:
        _check_rules(setup.house_rules)
    team_names = tuple(name and tidy_name(name) for name in setup.team_names[:MOST_SEATS])
    return replace(setup, settings=_checked_settings(setup.settings), team_names=team_names)


def _checked_settings(named: Mapping[str, Any]) -> dict[str, Any]:
    """A setting that this version does not know is left out, and so is the room's lock."""
    settings = msgspec.convert(named, Settings)
    _require(
        0 < settings.rounds <= MOST_ROUNDS,
        0 <= settings.turn_seconds <= LONGEST_TURN,
        settings.teams in (0, *range(2, MOST_SEATS + 1)),
        settings.title == tidy(settings.title)[:LONGEST_TITLE],
        len(settings.categories) <= MOST_CATEGORIES,
    )
    return {name: it for name, it in vars(settings).items() if name in named and name != "locked"}


def _check_rules(rules: Rules) -> None:
    wedges = {wedge.kind for wedge in rules.wedges}
    _require(
        rules.name == tidy(rules.name)[:LONGEST_RULES_NAME],
        POINTS in wedges and wedges <= WEDGES.keys(),
        set(rules.order) <= ROUNDS.keys() and 0 < rules.rounds <= MOST_ROUNDS,
        rules.unit in ("points", "dollars"),
        rules.toss_up_values and rules.bonus_prizes,
    )


def _require(*conditions: object) -> None:
    if not all(conditions):
        raise ValueError
