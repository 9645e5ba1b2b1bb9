"""The bundled packs, and reading a host's own list of puzzles.

A file goes through four steps: `decode` turns bytes into text, `formats` split that into records,
`shapes` find the phrase and the category, and `clean` makes puzzles of them.
"""

from puzzles.bundled import bundled_packs
from puzzles.reading import FileReport, Reading, Skipped, UnusableError, read_puzzles

__all__ = ["FileReport", "Reading", "Skipped", "UnusableError", "bundled_packs", "read_puzzles"]
