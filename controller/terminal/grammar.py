"""From a typed line to a command. The board judges the command; this only spells it."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import partial

from controller.menu.moves import choices_of, letter_command
from controller.menu.offers import fixed, whole_number
from controller.session import Json
from controller.terminal.snapshot import Snapshot
from engine.errors import SetupError
from engine.language.catalogue import Catalogue
from engine.language.text import Argument
from engine.protocol.offer import Input, InputKind, OpenMove
from engine.protocol.private import BOT_LEVELS, REACTIONS
from engine.protocol.view import Settings

_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_SETTINGS = tuple(field.name for field in fields(Settings))
_ARGUMENTS = {
    "AMOUNT": "terminal.argument.amount",
    "KEY": "terminal.argument.key",
    "LETTER": "terminal.argument.letter",
    "NAME": "terminal.argument.name",
    "NEW": "terminal.argument.new",
    "NUMBER": "terminal.argument.number",
    "PHRASE": "terminal.argument.phrase",
    "SEAT": "terminal.argument.seat",
    "TEXT": "terminal.argument.text",
    "VALUE": "terminal.argument.value",
    "VOWEL": "terminal.argument.vowel",
}
ANSWERS = ("write", "vote", "swap")
"""These are verbs only while a round asks for them."""
_PLACEHOLDERS = {InputKind.LETTER: "LETTER", InputKind.SOLUTION: "PHRASE", InputKind.TEXT: "TEXT"}


@dataclass(frozen=True)
class Verb:
    """Verbs are the same in every language, so that a script works in any room."""

    type: str
    argument: str = ""
    """As `help` shows it; in brackets if it may be left out."""
    read: Callable[[str, Snapshot], Json] = lambda _text, _now: {}

    def usage(self, words: Catalogue) -> str:
        argument = re.sub("[A-Z]+", lambda name: words.say(_ARGUMENTS[name[0]]), self.argument)
        return f"{self.type.replace('_', ' ')} {argument}".strip()


def parse(line: str, now: Snapshot) -> Json:
    """The command that a line means, or a `SetupError` that says how to write it."""
    line = line.strip()
    if line.startswith("{"):
        return _json_command(line, now)
    if is_letter(line):
        return letter_command(line, now.view)
    if (found := verb_of(line, now)) is None:
        if line.partition(" ")[0].lower() in ANSWERS or whole_number(line) is not None:
            raise _error(now, "terminal.not_asked")
        raise _error(now, "terminal.not_a_command", line=line[:40])
    verb, text = found
    if bool(text) != bool(verb.argument) and not verb.argument.startswith("["):
        raise _misspelt(verb, now)
    return {"type": verb.type} | verb.read(text, now)


def verbs(now: Snapshot) -> dict[str, Verb]:
    """The usual verbs, and one for each open move that this terminal has never seen."""
    return {move.type: _verb_for(move) for move in now.view.moves} | VERBS


def verb_of(line: str, now: Snapshot) -> tuple[Verb, str] | None:
    """The verb that a line starts with, and the rest of the line."""
    known = verbs(now)
    for length in (3, 2, 1):
        words = line.split(maxsplit=length)
        if verb := known.get("_".join(words[:length]).lower().replace("-", "_")):
            return verb, "".join(words[length:])
    return None


def is_letter(line: str) -> bool:
    return len(line) == 1 and line.isalpha()


def read_number(text: str, now: Snapshot) -> int:
    if (number := whole_number(text)) is None:
        raise _error(now, "terminal.not_a_number", text=text)
    return number


def read_index(text: str, count: int, now: Snapshot) -> int:
    """Where a number from 1 stands in a list."""
    if not 1 <= (number := whole_number(text) or 0) <= count:
        raise _error(now, "terminal.menu.out_of_range", most=count)
    return number - 1


def _error(now: Snapshot, key: str, /, **arguments: Argument) -> SetupError:
    return SetupError(now.words.say(key, **arguments))


def _misspelt(verb: Verb, now: Snapshot) -> SetupError:
    return _error(now, "terminal.write_as", usage=verb.usage(now.words))


def _verb_for(move: OpenMove) -> Verb:
    if (field := move.input) is None:
        return Verb(move.type)
    return Verb(move.type, _PLACEHOLDERS.get(field.kind, "NUMBER"), partial(_filled_in, field))


def _filled_in(field: Input, text: str, now: Snapshot) -> Json:
    if field.kind in _PLACEHOLDERS:
        return {field.name: text}
    if field.kind is InputKind.NUMBER:
        return {field.name: read_number(text, now)}
    choices = choices_of(field, now.you)
    return {field.name: choices[read_index(text, len(choices), now)].value}


def _json_command(line: str, now: Snapshot) -> Json:
    try:
        command: Json = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise _error(now, "terminal.not_json", reason=str(error)) from None
    if not isinstance(command.get("type"), str):
        raise _error(now, "terminal.json_needs_type")
    return command


def _field(name: str) -> Callable[[str, Snapshot], Json]:
    return lambda text, _: {name: text} if text else {}


def _seat(text: str, now: Snapshot) -> int:
    """People count seats from 1."""
    names = [player.name.casefold() for player in now.view.players]
    if text.casefold() in names:
        return names.index(text.casefold())
    if text.isdecimal():
        return read_number(text, now) - 1
    raise _error(now, "terminal.no_such_seat", text=text)


def _who(name: str, now: Snapshot) -> Json:
    """A name that nobody has is sent as it is: it may be an id, and the board will say if not."""
    ids = {seat.name.casefold(): seat.id for seat in now.view.players}
    ids |= {guest.name.casefold(): guest.id for guest in now.menu.guests}
    return {"player": ids.get(name.casefold(), name)}


def _claimant(text: str, now: Snapshot) -> Json:
    """A name, or one claim's code, with or without the name."""
    for claim in now.you.menu.claims if now.you.menu else ():
        if text.casefold() in (claim.code.casefold(), f"{claim.name} {claim.code}".casefold()):
            return {"player": claim.player, "code": claim.code}
    return _who(text, now)


def _sit(text: str, now: Snapshot) -> Json:
    return {"seat": _seat(text, now)} if text else {}


def _adjust(text: str, now: Snapshot) -> Json:
    """A guest with no podium has their points on the leaderboard adjusted."""
    who, _, amount = text.rpartition(" ")
    if not who:
        raise _misspelt(VERBS["adjust"], now)
    who, change = who.strip(), {"amount": read_number(amount, now)}
    is_guest = who.casefold() in (guest.name.casefold() for guest in now.menu.guests)
    is_seat = now.view.podiums and who.casefold() in (p.name.casefold() for p in now.view.players)
    return change | (_who(who, now) if is_guest and not is_seat else {"seat": _seat(who, now)})


def _rename(text: str, now: Snapshot) -> Json:
    if not (names := re.fullmatch(r"(.+?) +to +(.+)", text, re.IGNORECASE)):
        raise _misspelt(VERBS["rename"], now)
    return _who(names[1], now) | {"name": names[2]}


def _as(text: str, now: Snapshot) -> Json:
    """The name of a guest who was added here, and then their command."""
    for guest in sorted(now.you.added, key=lambda guest: -len(guest.name)):
        if named := re.match(rf"{re.escape(guest.name)} +", text, re.IGNORECASE):
            return parse(text[named.end() :], replace(now, you=guest)) | {"as": guest.player}
    raise _error(now, "devices.not_your_guest")


def _strike(text: str, now: Snapshot) -> Json:
    """Any part of a card's text names it. Numbers would be mistaken for those of a vote."""
    offers = [offer for offer in now.menu.offers if offer.type == "strike"]
    wanted = text.casefold()
    named = [offer for offer in offers if offer.note.casefold() == wanted]
    named = named or [offer for offer in offers if wanted in offer.note.casefold()]
    if offers and len(named) != 1:
        raise _error(now, "terminal.strike.which", texts=tuple(offer.note for offer in offers))
    return fixed(named[0]) if named else {}


def _setting(text: str, now: Snapshot) -> Json:
    key, _, value = text.partition(" ")
    key, value = key.lower().replace("-", "_"), value.strip()
    if key not in _SETTINGS or not value:
        usage = VERBS["settings"].usage(now.words)
        raise _error(now, "terminal.write_setting_as", usage=usage, keys=", ".join(_SETTINGS))
    match getattr(Settings(), key):
        case bool():
            if value.lower() not in _SWITCHES:
                raise _error(now, "terminal.on_or_off", key=key)
            return {key: _SWITCHES[value.lower()]}
        case int():
            return {key: 0 if value.lower() == "off" else read_number(value, now)}
        case tuple():
            return {key: [name.strip() for name in value.split(",")]}
    return {key: value}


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
    Verb("pick", "LETTER", _field("letter")),
    Verb("guess", "PHRASE", _field("text")),
    Verb("suggest", "TEXT", _field("text")),
    Verb("react", "|".join(REACTIONS), lambda text, _: {"reaction": text.lower()}),
    Verb("sit", "[SEAT]", _sit),
    Verb("stand"),
    Verb("leave"),
    Verb("join", "[NAME]", _field("name")),
    Verb("claim", "NAME", _field("name")),
    Verb("withdraw"),
    Verb("add_guest", "NAME", _field("name")),
    Verb("as", "NAME ...", _as),
)
FOR_THE_HOST = (
    Verb("start"),
    Verb("settings", "KEY VALUE", _setting),
    Verb("add_bot", f"[{'|'.join(BOT_LEVELS)}]", lambda t, _: {"level": t.lower() or "medium"}),
    Verb("add_seat", "NAME", _field("name")),
    Verb("pause"),
    Verb("resume"),
    Verb("skip_turn"),
    Verb("skip_puzzle"),
    Verb("accept"),
    Verb("strike", "[TEXT]", _strike),
    Verb("call_time"),
    Verb("undo"),
    Verb("next"),
    Verb("adjust", "SEAT AMOUNT", _adjust),
    Verb("rename", "NAME to NEW", _rename),
    Verb("remove", "NAME", _who),
    Verb("make_host", "NAME", _who),
    Verb("approve", "NAME", _claimant),
    Verb("deny", "NAME", _claimant),
    Verb("end"),
    Verb("lobby"),
)
VERBS = {verb.type: verb for verb in (*MOVES, *FOR_GUESTS, *FOR_THE_HOST)}
