"""The bundled packs, and reading a host's own list of puzzles."""

from puzzles.bundled import bundled_packs
from puzzles.reading import FileReport, Reading, Skipped, read_puzzles

__all__ = ["FileReport", "Reading", "Skipped", "bundled_packs", "read_puzzles"]
