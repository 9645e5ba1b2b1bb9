"""The sentences that both the live screen and the plain lines use."""

from collections.abc import Iterator, Sequence
from typing import Any

from controller.session import Json
from controller.terminal.grammar import FOR_GUESTS, FOR_THE_HOST, MOVES, VERBS, Verb
from engine.rules.money import money

_SEPARATOR = ", "


def harmless(value: Any) -> Any:
    """The same JSON value, without any character that a terminal would obey."""
    match value:
        case str():
            return value if value.isprintable() else "".join(filter(str.isprintable, value))
        case list() | tuple():
            return list(map(harmless, value))
        case dict():
            return {harmless(key): harmless(item) for key, item in value.items()}
    return value


def help_lines() -> list[str]:
    return [
        f"Moves: {_usages(MOVES)}. A letter alone calls or buys it.",
        f"Anyone: {_usages(FOR_GUESTS)}.",
        f"Host: {_usages(FOR_THE_HOST)}.",
        "Here: help, guests, quit (keeps your seat).",
    ]


def guest_lines(state: Json, you: Json) -> list[str]:
    """The host is told of every guest; the others, of the seats."""
    guests = (you.get("menu") or {}).get("guests") or state["players"]
    names = (guest["name"] + ("" if guest["connected"] else " (away)") for guest in guests)
    return [f"Guests: {_SEPARATOR.join(names)}. In the audience: {state['audience']['count']}."]


def open_moves(state: Json, you: Json) -> list[str]:
    """The moves that this guest may make now."""
    actions: list[str] = state["actions"]
    seats = dict(enumerate(state["players"]))
    if "buzz" in actions and (mine := seats.get(you.get("seat", -1))):
        return actions if mine["status"] == "playing" and not mine["locked_out"] else []
    return actions if state["turn"] and state["turn"] == you.get("player") else []


def advice(state: Json, you: Json) -> str:
    """What this guest can usefully type now."""
    hosting = bool(state["host"]) and state["host"] == you.get("player")
    if you.get("role", "none") == "none":
        return "You are not in the room. Type join and your name to come in."
    if state["paused"]:
        return "Type resume to play on." if hosting else "The host has paused the game."
    if moves := open_moves(state, you):
        return "Your move: " + _usages([VERBS[move] for move in moves if move in VERBS])
    if hosting and state["phase"] == "lobby":
        return "You are the host: start, add bot, settings KEY VALUE"
    if hosting and state["phase"] == "over":
        return "Type start for a rematch, or lobby to change the game."
    if you["role"] == "audience":
        return _audience_advice(state, you)
    if state["phase"] == "lobby" and state["settings"]["teams"]:
        return f"To swap teams, type sit and a number from 1 to {state['settings']['teams']}."
    if you["seat"] is not None and _teammate_is_up(state, you["seat"]):
        return "Your team is up: suggest LETTER, or suggest PHRASE"
    return ""


def private_lines(state: Json, you: Json) -> Iterator[str]:
    """What only this guest has been told."""
    for suggestion in you.get("suggestions", ()):
        yield f"{suggestion['name']} suggests {suggestion['text']}"
    if you.get("earned") is not None:
        yield f"Your guess earned {you['earned']:,}; you have {you['points']:,}."
    elif you.get("guess"):
        yield f"Locked in: {you['guess']}"
    if you.get("queued"):
        yield "You are in the queue for the rematch."
    if menu := you.get("menu"):
        for name in (claim["name"] for claim in menu["claims"]):
            yield f"Someone asks for {name}'s place: approve {name}, or deny {name}"


def dispute(state: Json, you: Json) -> str:
    if state["disputed"] and you.get("menu"):
        return f'If "{state["disputed"]}" was only misspelt, type accept.'
    return ""


def settings(state: Json) -> dict[str, str]:
    """Each setting's value, as it is typed."""
    return {key: _setting(value) for key, value in state["settings"].items()}


def badges(state: Json, player: Json) -> list[str]:
    """Whatever is special about a seat."""
    tokens = player["free_spins"]
    marks = {
        f"{player['up']} is up": player["up"] and state["phase"] == "playing",
        player["kind"]: player["kind"] != "phone",
        player["status"]: player["status"] != "playing",
        "offline": player["status"] == "playing" and not player["connected"],
        "locked out": player["locked_out"],
        f"{tokens} Free Spin{'s' * (tokens > 1)}": tokens,
    }
    return [mark for mark, applies in marks.items() if applies] + list(player["prizes"])


def result_lines(state: Json) -> Iterator[str]:
    for highlight in state["highlights"]:
        name = state["players"][highlight["seat"]]["name"]
        yield f"{highlight['title']}: {name}, {highlight['detail']}"
    if best := state["audience"]["best"]:
        scores = (f"{score['name']} {money(score['points'], 'points')}" for score in best)
        yield f"Best in the audience: {_SEPARATOR.join(scores)}"


def _audience_advice(state: Json, you: Json) -> str:
    if state["phase"] == "playing" and you["tries"]:
        return f"Play along: guess PHRASE ({you['tries']} left), react heart, sit"
    return "You are in the audience: react heart, sit"


def _teammate_is_up(state: Json, seat: int) -> bool:
    team = dict(enumerate(state["players"])).get(seat)
    return bool(team and state["actions"] and team["id"] == state["turn"])


def _usages(verbs: Sequence[Verb]) -> str:
    return _SEPARATOR.join(verb.usage for verb in verbs)


def _setting(value: object) -> str:
    match value:
        case bool():
            return "on" if value else "off"
        case list():
            return _SEPARATOR.join(value)
    return str(value)
