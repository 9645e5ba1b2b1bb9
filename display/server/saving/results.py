"""Finished games, a JSON file each, so that they outlive the saved game and need no lock."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from display.server.saving.files import write_whole
from engine.protocol.codec import decode, encode
from engine.protocol.result import GameResult


@dataclass(frozen=True)
class Finished:
    """What a file holds. A new field needs a default, so that older files still open."""

    at: datetime
    game: GameResult


class Results:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "results"

    def add(self, game_id: str, game: GameResult, now: float) -> str:
        """Replaces an earlier result of the same game. Gives the name that it is filed under."""
        name = hashlib.blake2b(game_id.encode(), digest_size=8).hexdigest()
        finished = Finished(datetime.fromtimestamp(now, UTC), game)
        write_whole(self._folder / f"{name}.json", encode(finished))
        return name

    def read(self) -> tuple[dict[str, Finished], list[Path]]:
        """The games by name, oldest first, and the files that could not be read."""
        games, unreadable = {}, []
        for name, path in self._files().items():
            try:
                games[name] = decode(Finished, path.read_bytes())
            except FileNotFoundError:
                continue
            except (OSError, ValueError):
                unreadable.append(path)
        return dict(sorted(games.items(), key=lambda game: game[1].at.timestamp())), unreadable

    def delete(self, name: str | None) -> None:
        """One game, or with None every game, readable or not."""
        for found, path in self._files().items():
            if name in (None, found):
                path.unlink(missing_ok=True)

    def _files(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self._folder.glob("[!.]*.json"))}
