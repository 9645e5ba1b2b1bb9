"""What the reader makes of a sheet."""

from dataclasses import dataclass

from engine.language.text import Text
from puzzles.plan import Plan


@dataclass(frozen=True)
class Verdict:
    plans: list[Plan]
    """Likeliest first. Without a `doubt` there is one."""
    doubt: Text | None = None
    is_stated: bool = False
    """Whether the file says what its columns are, or marks its headings."""
