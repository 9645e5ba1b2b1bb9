"""What the host asked for on the command line."""

from dataclasses import dataclass, field
from pathlib import Path

from display.server.network.internet_options import InternetOptions


@dataclass(frozen=True)
class BoardOptions:
    data_dir: Path
    event: str | None
    rules: str | None
    puzzles: tuple[str, ...]
    language: str | None
    ui_language: str | None
    in_order: bool
    title: str | None
    columns: str | None
    rounds: int | None
    seed: int | None
    bots: int
    turn_seconds: int | None
    pace: float
    filter: bool
    demo: bool
    kiosk: bool
    pin: str | None = field(repr=False)
    fresh: bool
    bind: str | None
    port: int | None
    address: str | None
    room: str | None
    broker: str
    internet: InternetOptions
