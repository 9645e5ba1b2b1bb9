"""`whirling-disk` with no command: runs the board."""

import math
import os
import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from display.cli.data_dir import usual_data_dir
from display.cli.printing import say
from display.cli.run import run_board
from display.cli.version import VersionFlag
from display.server.network.internet_options import internet_options
from display.server.options import BoardOptions
from display.tv.options import TvOptions
from engine.errors import SetupError
from engine.room.setting_table import LONGEST_TITLE, LONGEST_TURN
from engine.rules.rules import MOST_ROUNDS, MOST_SEATS
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import tidy
from puzzles import UnusableError

GAME, TV, NETWORK, SAVING = "The game", "The TV", "The network", "Saving"
KIOSK, INTERNET = "Left alone", "The internet"
PIN_VARIABLE = "WHIRLING_DISK_PIN"


def _option(panel: str, help: str, *names: str, **more: Any) -> Any:
    return Option(*names, help=help, rich_help_panel=panel, **more)


def _checked_pin(option: str | None, kiosk: bool) -> str | None:
    variable = os.environ.pop(PIN_VARIABLE, None)  # No child process needs it.
    if option is not None and not kiosk:
        raise SetupError("--pin is only for --kiosk")
    name, pin = ("--pin", option) if option is not None else (PIN_VARIABLE, variable or None)
    if kiosk and pin is not None and not re.fullmatch("[0-9]{4,12}", pin):
        raise SetupError(f"{name} must be 4 to 12 digits")
    return pin if kiosk else None


def play(
    context: typer.Context,
    event: Annotated[
        str | None, _option(GAME, "A saved event, or an event's file.", metavar="NAME|FILE")
    ] = None,
    rules: Annotated[
        str | None,
        _option(GAME, f"{', '.join(RULE_SETS)}, or a .toml file."),
    ] = None,
    puzzles: Annotated[
        list[str] | None,
        _option(GAME, "A file, a folder or a bundled pack; repeatable.", metavar="PATH"),
    ] = None,
    language: Annotated[
        str | None, _option(GAME, "Of the puzzles and the room, such as es.", metavar="CODE")
    ] = None,
    ui_language: Annotated[
        str | None, _option(GAME, "Of the TV and the phones alone.", metavar="CODE")
    ] = None,
    in_order: Annotated[
        bool, _option(GAME, "Play the puzzles as written, a round for each.", "--in-order")
    ] = False,
    title: Annotated[
        str | None, _option(GAME, "A title for the TV and the phones.", metavar="TEXT")
    ] = None,
    columns: Annotated[
        str | None, _option(GAME, "The columns of a file with no header, such as category,phrase.")
    ] = None,
    rounds: Annotated[
        int | None, _option(GAME, "How many; usually five.", min=1, max=MOST_ROUNDS)
    ] = None,
    bots: Annotated[int, _option(GAME, "Computer opponents.", min=0, max=MOST_SEATS)] = 0,
    turn_seconds: Annotated[
        int | None,
        _option(GAME, "For each decision; usually 45, and 0 is no limit.", min=0, max=LONGEST_TURN),
    ] = None,
    pace: Annotated[float, _option(GAME, "Multiplies every show delay; 0 is none.", min=0)] = 1.0,
    seed: Annotated[
        int | None, _option(GAME, "The same seed and moves give the same game.")
    ] = None,
    no_filter: Annotated[
        bool, _option(GAME, "Let offensive names and guesses onto the TV.", "--no-filter")
    ] = False,
    demo: Annotated[bool, _option(GAME, "Bots play until someone joins.", "--demo")] = False,
    kiosk: Annotated[
        bool, _option(KIOSK, "No host: games start by themselves, with high scores.", "--kiosk")
    ] = False,
    pin: Annotated[
        str | None,
        _option(KIOSK, f"Unlocks a kiosk's keyboard; or set {PIN_VARIABLE}.", metavar="DIGITS"),
    ] = None,
    headless: Annotated[bool, _option(TV, "Run with no TV.", "--headless")] = False,
    windowed: Annotated[bool, _option(TV, "A window, not the full screen.", "--windowed")] = False,
    screen: Annotated[
        int | None,
        _option(TV, "Which screen, counting from 0; usually the last used, or the TV.", min=0),
    ] = None,
    mute: Annotated[bool, _option(TV, "Start silent.", "--mute")] = False,
    reduced_motion: Annotated[
        bool, _option(TV, "Less spinning, sliding and confetti.", "--reduced-motion")
    ] = False,
    large_print: Annotated[
        bool, _option(TV, "High contrast, and the largest text that fits.", "--large-print")
    ] = False,
    voice: Annotated[bool, _option(TV, "A spoken host.", "--voice")] = False,
    bind: Annotated[
        str | None, _option(NETWORK, "The address to listen on; usually all.", metavar="ADDR")
    ] = None,
    port: Annotated[
        int | None, _option(NETWORK, "Usually 8484 or the next free; 0 is any.", min=0, max=65535)
    ] = None,
    address: Annotated[
        str | None, _option(NETWORK, "What the QR code names.", metavar="HOST")
    ] = None,
    room: Annotated[str | None, _option(NETWORK, "Four letters.", metavar="CODE")] = None,
    broker: Annotated[
        str, _option(NETWORK, "auto, mosquitto, embedded, or an mqtt:// or mqtts:// URL.")
    ] = "auto",
    tunnel: Annotated[
        bool, _option(INTERNET, "Let guests join from anywhere, by cloudflared.", "--tunnel")
    ] = False,
    tunnel_command: Annotated[
        str | None, _option(INTERNET, "Another tunnel; {port} is filled in.", metavar="TEXT")
    ] = None,
    public_url: Annotated[
        str | None, _option(INTERNET, "The https address of your proxy or tunnel.", metavar="URL")
    ] = None,
    data_dir: Annotated[
        Path | None, _option(SAVING, "Where the saved game lives.", metavar="DIR")
    ] = None,
    fresh: Annotated[
        bool, _option(SAVING, "Start anew, with the usual settings.", "--fresh")
    ] = False,
    version: VersionFlag = False,
) -> None:
    """The Fortuitous Whirling Disk: run this on a laptop plugged into a TV."""
    if context.invoked_subcommand:
        return
    if not math.isfinite(pace):
        raise SetupError(f"--pace must be a number, not {pace}")
    if title and len(tidy(title)) > LONGEST_TITLE:
        raise SetupError(f"--title can have at most {LONGEST_TITLE} characters")
    if event is not None and puzzles:
        raise SetupError("an event has its own puzzles, so give --event or --puzzles, not both")
    options = BoardOptions(
        data_dir=data_dir or usual_data_dir(),
        event=event,
        rules=rules,
        puzzles=tuple(puzzles or ()),
        language=language,
        ui_language=ui_language,
        in_order=in_order,
        title=title and tidy(title),
        columns=columns,
        rounds=rounds,
        seed=seed,
        bots=bots,
        turn_seconds=turn_seconds,
        pace=pace,
        filter=not no_filter,
        demo=demo,
        kiosk=kiosk,
        pin=_checked_pin(pin, kiosk),
        fresh=fresh,
        bind=bind,
        port=port,
        address=address,
        room=room,
        broker=broker,
        internet=internet_options(public_url, tunnel, tunnel_command),
    )
    tv = TvOptions(windowed, screen, mute, reduced_motion, large_print, voice, options.data_dir)
    try:
        run_board(options, None if headless else tv)
    except UnusableError as error:
        if error.excerpt:
            say(error.excerpt)
        raise
