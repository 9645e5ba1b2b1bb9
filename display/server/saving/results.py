"""Games' results, a JSON file each, so that they outlive the saved game and need no lock."""

import hashlib
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from display.server.saving.files import remove_drafts, sync_folder, write_whole
from engine.protocol.codec import decode, encode
from engine.protocol.result import Ending, GameResult


@dataclass(frozen=True)
class Finished:
    """What a file holds. A new field needs a default, so that older files still open."""

    at: datetime
    game: GameResult


class ResultFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "results"

    def add(self, game_id: str, game: GameResult, now: float) -> str:
        """Replaces an earlier result of the same game. Gives the name that it is filed under."""
        path = self._path(game_id)
        write_whole(path, _contents(game, now))
        sync_folder(self._folder.parent)  # `add_at_once` may have made the folder.
        return path.stem

    def add_at_once(self, game_id: str, game: GameResult, now: float) -> None:
        """Without waiting for the disk. A power cut could empty the file, so this replaces none."""
        if not (path := self._path(game_id)).exists():
            write_whole(path, _contents(game, now), sync=False)

    def read(self) -> tuple[dict[str, Finished], list[Path]]:
        """The games by name, oldest first, and the files that could not be read."""
        games, unreadable = {}, []
        for name, path in self._files().items():
            try:
                games[name] = _upgraded(decode(Finished, path.read_bytes()))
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
        self.remove_drafts()
        sync_folder(self._folder)

    def remove_drafts(self) -> None:
        remove_drafts(self._folder)

    def _path(self, game_id: str) -> Path:
        return self._folder / f"{hashlib.blake2b(game_id.encode(), digest_size=8).hexdigest()}.json"

    def _files(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self._folder.glob("[!.]*.json"))}


def _contents(game: GameResult, now: float) -> bytes:
    return encode(Finished(datetime.fromtimestamp(now, UTC), game))


def _upgraded(finished: Finished) -> Finished:
    """Version 1 did not record how a puzzle ended, or who missed it."""
    if all(puzzle.outcome for puzzle in finished.game.puzzles):
        return finished
    puzzles = tuple(
        replace(p, outcome=Ending.SOLVED if p.solvers else Ending.UNSOLVED)
        for p in finished.game.puzzles
    )
    return replace(finished, game=replace(finished.game, puzzles=puzzles, misses_recorded=False))
