"""The bundled packs, and reading a host's own list of puzzles.

`formats` turn a file into sheets, and `grid` splits a sheet into cells. `shapes` either know the
`plan` by which to read them, or suggest a few for the host to choose from. `follow` makes rows by
that plan, and `clean` makes puzzles of the rows.
"""

from puzzles.bundled import bundled_packs
from puzzles.reading import FileReport, Reading, Skipped, UnusableError, read_puzzles

__all__ = ["FileReport", "Reading", "Skipped", "UnusableError", "bundled_packs", "read_puzzles"]
