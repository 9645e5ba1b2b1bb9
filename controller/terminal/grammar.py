"""From a typed line to a command. The board judges the command; this only spells it."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, fields

from controller.session import Json
from engine.errors import SetupError
from engine.protocol.private import BOT_LEVELS, REACTIONS
from engine.protocol.view import Settings

_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_SETTINGS = tuple(field.name for field in fields(Settings))


@dataclass(frozen=True)
class _Rest:
    """What follows the verb, and what it takes to understand a name in it."""

    text: str
    state: Json
    you: Json


@dataclass(frozen=True)
class Verb:
    type: str
    argument: str = ""
    """As `help` shows it; in brackets if it may be left out."""
    read: Callable[[_Rest], Json] = lambda _: {}

    @property
    def usage(self) -> str:
        return f"{self.type.replace('_', ' ')} {self.argument}".strip()


def parse(line: str, state: Json, you: Json) -> Json:
    """The command that a line means, or a `SetupError` that says how to write it."""
    line = line.strip()
    if line.startswith("{"):
        return _json_command(line)
    if len(line) == 1 and line.isalpha():
        return _bare_letter(line, state)
    verb, text = _verb_of(line)
    if bool(text) != bool(verb.argument) and not verb.argument.startswith("["):
        raise SetupError(f"Write it as: {verb.usage}")
    return {"type": verb.type} | verb.read(_Rest(text, state, you))


def _verb_of(line: str) -> tuple[Verb, str]:
    for length in (2, 1):
        words = line.split(maxsplit=length)
        if verb := VERBS.get("_".join(words[:length]).lower().replace("-", "_")):
            return verb, "".join(words[length:])
    raise SetupError(f'"{line[:40]}" is not a command. Type help to see them.')


def _json_command(line: str) -> Json:
    try:
        command: Json = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise SetupError(f"That line is not JSON: {error}.") from None
    if not isinstance(command.get("type"), str):
        raise SetupError('A JSON command needs a "type".')
    return command


def _bare_letter(letter: str, state: Json) -> Json:
    for_sale = letter.upper() in state.get("vowels", "") and "call" not in state.get("actions", ())
    return {"type": "buy" if for_sale else "call", "letter": letter}


def _field(name: str) -> Callable[[_Rest], Json]:
    return lambda rest: {name: rest.text} if rest.text else {}


def _number(text: str) -> int:
    try:
        return int(text.replace(",", ""))
    except ValueError:
        raise SetupError(f'"{text}" is not a whole number.') from None


def _seat(text: str, state: Json) -> int:
    """People count seats from 1."""
    names = [player["name"].casefold() for player in state.get("players", ())]
    if text.casefold() in names:
        return names.index(text.casefold())
    if text.isdecimal():
        return _number(text) - 1
    raise SetupError(f'No seat is called "{text}".')


def _player(name: str, rest: _Rest) -> str:
    """A name that nobody has is sent as it is: it may be an id, and the board will say if not."""
    guests = [*(rest.you.get("menu") or {}).get("guests", ()), *rest.state.get("players", ())]
    return next(
        (guest["id"] for guest in guests if guest["name"].casefold() == name.casefold()), name
    )


def _who(rest: _Rest) -> Json:
    return {"player": _player(rest.text, rest)}


def _sit(rest: _Rest) -> Json:
    return {"seat": _seat(rest.text, rest.state)} if rest.text else {}


def _adjust(rest: _Rest) -> Json:
    who, _, amount = rest.text.rpartition(" ")
    if not who:
        raise SetupError("Write it as: adjust SEAT AMOUNT")
    return {"seat": _seat(who.strip(), rest.state), "amount": _number(amount)}


def _rename(rest: _Rest) -> Json:
    if not (names := re.fullmatch(r"(.+?) +to +(.+)", rest.text, re.IGNORECASE)):
        raise SetupError("Write it as: rename NAME to NEW")
    return {"player": _player(names[1], rest), "name": names[2]}


def _setting(rest: _Rest) -> Json:
    key, _, text = rest.text.partition(" ")
    key, text = key.lower().replace("-", "_"), text.strip()
    if key not in _SETTINGS or not text:
        raise SetupError(f"Write it as: settings KEY VALUE, with a key of {', '.join(_SETTINGS)}")
    match getattr(Settings(), key):
        case bool():
            if text.lower() not in _SWITCHES:
                raise SetupError(f"{key} is either on or off.")
            return {key: _SWITCHES[text.lower()]}
        case int():
            return {key: 0 if text.lower() == "off" else _number(text)}
        case tuple():
            return {key: [name.strip() for name in text.split(",")]}
    return {key: text}


MOVES = (
    Verb("spin"),
    Verb("call", "LETTER", _field("letter")),
    Verb("buy", "VOWEL", _field("letter")),
    Verb("solve", "PHRASE", _field("text")),
    Verb("pass"),
    Verb("free_spin"),
    Verb("buzz"),
)
FOR_GUESTS = (
    Verb("guess", "PHRASE", _field("text")),
    Verb("suggest", "TEXT", _field("text")),
    Verb("react", "|".join(REACTIONS), lambda rest: {"reaction": rest.text.lower()}),
    Verb("sit", "[SEAT]", _sit),
    Verb("stand"),
    Verb("leave"),
    Verb("join", "[NAME]", _field("name")),
    Verb("claim", "NAME", _field("name")),
)
FOR_THE_HOST = (
    Verb("start"),
    Verb("settings", "KEY VALUE", _setting),
    Verb("add_bot", f"[{'|'.join(BOT_LEVELS)}]", lambda r: {"level": r.text.lower() or "medium"}),
    Verb("add_seat", "NAME", _field("name")),
    Verb("pause"),
    Verb("resume"),
    Verb("skip_turn"),
    Verb("skip_puzzle"),
    Verb("accept"),
    Verb("call_time"),
    Verb("adjust", "SEAT AMOUNT", _adjust),
    Verb("rename", "NAME to NEW", _rename),
    Verb("remove", "NAME", _who),
    Verb("approve", "NAME", _who),
    Verb("deny", "NAME", _who),
    Verb("end"),
    Verb("lobby"),
)
VERBS = {verb.type: verb for verb in (*MOVES, *FOR_GUESTS, *FOR_THE_HOST)}
