"""The rule sets and puzzle packs that a board offers, from what the host named."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.errors import SetupError
from engine.rules.house import LONGEST_NAME, house_rules, one_of
from engine.rules.rules import Rules
from engine.rules.sets import RULE_SETS
from engine.words.alphabet import language_code
from engine.words.puzzle import Puzzle, tidy
from puzzles import Reading, bundled_packs, read_puzzles

LARGEST_RULES_FILE = 100_000
SKIPS_SHOWN = 5


def load_rules(choice: str) -> Rules:
    """A rule set by name, or house rules from a file."""
    path = Path(choice)
    if choice.lower() in RULE_SETS or not (path.suffix or path.is_file()):
        return RULE_SETS[one_of(RULE_SETS, "--rules", choice)]
    from puzzles.formats.encoding import decode  # Most parties never need the reader.

    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_RULES_FILE + 1)
        if len(data) > LARGEST_RULES_FILE:
            raise SetupError("this is too large to be a rules file")
        text, _, spellings = decode(data)
        if spellings:
            raise SetupError(f"cannot tell the letters of {spellings[0].words!r}; save it as UTF-8")
        return house_rules(text, tidy(path.stem))
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None


@dataclass(frozen=True)
class OwnPack:
    name: str
    reading: Reading

    @property
    def summary(self) -> str:
        loaded, skipped = len(self.reading.puzzles), len(self.reading.skipped)
        return f"{loaded:,} {'puzzle' if loaded == 1 else 'puzzles'} loaded, {skipped:,} skipped"

    @property
    def report(self) -> str:
        """The summary, and the first few rows that were skipped."""
        skipped = self.reading.skipped
        lines = [f"  {row}" for row in skipped[:SKIPS_SHOWN]]
        if len(skipped) > SKIPS_SHOWN:
            lines.append("  `whirling-disk puzzles check` shows more.")
        for file in self.reading.files:
            if file.unused:
                lines.append(f"  {file.file}: columns not used: {', '.join(file.unused)}")
        return "\n".join([f"{self.summary}.", *lines])


def own_pack_name(sources: Sequence[str | Path]) -> str:
    name = tidy(Path(sources[0]).stem)[:LONGEST_NAME] if len(sources) == 1 else ""
    return f"my {name or 'puzzles'}" if not name or name in bundled_packs() else name


def load_own(sources: Sequence[str | Path], language: str | None, columns: str | None) -> OwnPack:
    return OwnPack(
        own_pack_name(sources), read_puzzles(sources, language=language, columns=columns)
    )


def choose_packs(
    sources: Sequence[str], language: str | None, columns: str | None
) -> tuple[dict[str, Sequence[Puzzle]], tuple[str, ...], OwnPack | None]:
    """Every pack on offer, the names of those chosen, and the host's own if there is one."""
    packs: dict[str, Sequence[Puzzle]] = dict(bundled_packs())
    code = language_code(language or "en")
    if not sources:
        in_language = (name for name, pack in packs.items() if pack[0].language == code)
        return packs, (next(in_language, "general"),), None
    if not language and all(source in packs and not Path(source).is_file() for source in sources):
        return packs, tuple(dict.fromkeys(sources)), None
    own = load_own(sources, language, columns)
    return {own.name: own.reading.puzzles, **packs}, (own.name,), own
