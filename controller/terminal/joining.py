"""Getting a guest from the command line into a room."""

import getpass
import io
import sys
import time
from contextlib import suppress

from controller.discovery import FoundBoard, find_boards
from controller.join_url import locate
from controller.session import Json, Session
from controller.terminal.piped import JsonLines, PlainLines, play_piped
from controller.terminal.relay import Interpreter, Output
from controller.terminal.seat_key import SeatKey
from controller.terminal.snapshot import harmless
from engine.errors import SetupError

_LONGEST_NAME = 16
_ARRIVAL_SECONDS = 5
_CLAIM_SECONDS = 120
_WITHDRAWAL_SECONDS = 2
_PIPED_OUTAGE_SECONDS = 30


def play(url: str | None, name: str | None, *, as_json: bool, claim: bool) -> None:
    live = sys.stdin.isatty() and sys.stdout.isatty() and not as_json
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows pipe cannot carry every name.
    venue = locate(url or choose_board(find_boards(), ask=live).url)
    if name is None:
        name = _ask_name() if live else _login_name()
    key = SeatKey(venue, name)
    if not key.saved:
        _note("Your seat's key could not be saved, so quitting will lose the seat.")

    with Session.open(venue, key.client_id) as session:
        news = enter(session, name, claim=claim)
        if live:
            from controller.terminal.live import LiveScreen  # A pipe need not load the screen.

            LiveScreen(Interpreter(session, key.taken_over)).run()
        else:
            output: Output = JsonLines(sys.stdout) if as_json else PlainLines(session, sys.stdout)
            output.show(news)
            play_piped(Interpreter(session, key.taken_over, _PIPED_OUTAGE_SECONDS), output)


def enter(session: Session, name: str, *, claim: bool = False) -> list[Json]:
    """Join the room. Returns the reply, which names the player, and then the state."""
    session.wait_until(lambda: session.online and session.state, _ARRIVAL_SECONDS)
    reply = session.ask("join", name=name)
    is_taken = reply.get("error") in ("name_taken", "code_needed")
    if is_taken and claim:
        _claim(session, name)
        reply = session.ask("join")
    if not reply["ok"]:
        hint = " If that is you, add --claim." if is_taken and not claim else ""
        raise SetupError(harmless(reply["message"]) + hint)
    session.wait_until(lambda: session.you and session.state["rev"] >= reply["rev"])
    session.poll(0)
    return [reply, session.state]


def _claim(session: Session, name: str) -> None:
    session.poll(0)
    if not (reply := session.ask("claim", name=name, prompt=None))["ok"]:
        raise SetupError(harmless(reply["message"]))
    try:
        you = _answer_to_claim(session)
    except (SetupError, KeyboardInterrupt):
        # Otherwise the host could hand the place to a terminal that has gone.
        with suppress(SetupError):
            session.ask("withdraw", timeout=_WITHDRAWAL_SECONDS, prompt=None)
        raise
    if session.player is None:
        raise SetupError(
            harmless(you.get("status")) or f"The host did not hand over {name}'s place."
        )


def _answer_to_claim(session: Session) -> Json:
    deadline, told = time.monotonic() + _CLAIM_SECONDS, ""
    while (left := deadline - time.monotonic()) > 0:
        for message in session.poll(left):
            if message.get("type") == "you":
                return message
            if message.get("type") == "claim" and message["text"] != told:
                _note(told := message["text"])
    raise SetupError("The host has not answered the claim.")


def choose_board(boards: list[FoundBoard], *, ask: bool) -> FoundBoard:
    if not boards:
        raise SetupError("No board answered on this network. Give the URL that the TV shows.")
    if len(boards) == 1:
        return boards[0]
    for number, board in enumerate(boards, 1):
        players = ", ".join(board.players) or "nobody yet"
        _note(f"{number}. {board.room} at {board.url} ({board.rules}): {players}")
    if not ask:
        raise SetupError("Several boards answered. Give the URL of one.")
    choices = {str(n): board for n, board in enumerate(boards, 1)} | {b.room: b for b in boards}
    while (choice := input("Which board? ").strip().upper()) not in choices:
        _note("Type its number or its room.")
    return choices[choice]


def _ask_name() -> str:
    usual = _login_name()
    return input(f"Your name [{usual}]: ").strip() or usual


def _login_name() -> str:
    with suppress(OSError, KeyError, ImportError):
        return getpass.getuser()[:_LONGEST_NAME]
    return "Guest"


def _note(line: str) -> None:
    print(harmless(line), file=sys.stderr, flush=True)
