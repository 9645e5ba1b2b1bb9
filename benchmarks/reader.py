"""Reading a host's list: time and memory as it grows, and how fast an oversized one is refused.

Each file is read in a new process, so that its peak memory is its own. Times are processor time,
set against a floor taken in the same run: the `csv` module splitting the same number of rows.
"""

import csv
import io
import json
import random
import sys
import time
import zipfile
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from engine.errors import SetupError
from puzzles import bundled_packs, read_puzzles
from puzzles.rows import MOST_BYTES

Pairs = Sequence[tuple[str, str]]

SIZES = (8_000, 80_000, 800_000)
CATEGORIES = ("Thing", "Place", "Event", "Phrase", "People")


def _pairs(count: int) -> Pairs:
    """Distinct phrases, short enough that 800,000 rows stay within the limit."""
    rng = random.Random(1)
    words = [a + b + c for a in "BCDFGHLMPRST" for b in "AEIOU" for c in "DGNPT"]
    size = len(words)
    return [
        (rng.choice(CATEGORIES), " ".join(words[n // size**place % size] for place in range(3)))
        for n in rng.sample(range(size**3), count)
    ]


def _zipped(members: dict[str, str]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def _ods(pairs: Pairs) -> bytes:
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{(cell * 2).format(*row)}</table:table-row>" for row in pairs)
    return _zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="Sheet1">{rows}</table:table>',
        }
    )


def _lines(template: str) -> Callable[[Pairs], bytes]:
    return lambda pairs: "".join(template.format(*pair) for pair in pairs).encode()


# Each shape, with the most rows of it that the size limit admits among SIZES.
SHAPES: dict[str, tuple[Callable[[Pairs], bytes], int]] = {
    "CSV, no header": (_lines("{0},{1}\n"), 800_000),
    "Plain list": (_lines("{1}\n"), 800_000),
    "Alternating lines": (_lines("{0}\n{1}\n"), 800_000),
    "Tabs, dates and rounds": (_lines("{1}\t{0}\t3/4/21 (#7012)\tR1\n"), 80_000),
    "JSON objects": (
        lambda pairs: json.dumps([{"category": c, "phrase": p} for c, p in pairs]).encode(),
        80_000,
    ),
    "ods": (_ods, 80_000),
}


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    if sys.platform == "linux":
        # Unlike getrusage, this does not carry over the parent's peak.
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def _read(path: Path) -> tuple[int, float, int]:
    """The puzzles loaded, the seconds taken and the bytes of memory added."""
    read_puzzles([path.with_name("warm-up")])
    before, start, count = psutil.Process().memory_info().rss, time.process_time(), 0
    with suppress(SetupError):
        count = len(read_puzzles([path]).puzzles)
    return count, time.process_time() - start, _peak_bytes() - before


def _measure(folder: Path, data: bytes) -> tuple[int, float, int]:
    (folder / "list").write_bytes(data)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_read, folder / "list").result()


def _floor(pairs: Pairs) -> float:
    """Seconds a row for the `csv` module alone."""
    text = _lines("{0},{1}\n")(pairs).decode()
    start = time.process_time()
    list(csv.reader(io.StringIO(text)))
    return (time.process_time() - start) / len(pairs)


def _growth(folder: Path) -> None:
    pairs = _pairs(max(SIZES))
    floor = _floor(pairs)
    print("| Shape | Rows | Seconds | µs a row | × `csv` | Memory, MB | Bytes a row |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for shape, (save, most) in SHAPES.items():
        for rows in (size for size in SIZES if size <= most):
            count, seconds, memory = _measure(folder, save(pairs[:rows]))
            assert count == rows, f"{shape}: read {count} of {rows}"
            print(
                f"| {shape} | {rows:,} | {seconds:.2f} | {seconds / rows * 1e6:.1f} "
                f"| {seconds / rows / floor:.0f} | {memory / 1e6:.0f} | {memory / rows:.0f} |"
            )


def _refusals(folder: Path) -> None:
    oversized = {
        "Text over 20 MB": b"A HAT\n" * (MOST_BYTES // 5),
        "A workbook that unpacks to 100 MB": _zipped({"content.xml": " " * 5 * MOST_BYTES}),
        "JSON a million levels deep": b"[" * 1_000_000,
    }
    print("\n| Refused | ms |\n|---|--:|")
    for name, data in oversized.items():
        count, seconds, _ = _measure(folder, data)
        assert count == 0, f"{name} was not refused"
        print(f"| {name} | {seconds * 1000:.1f} |")


def main() -> None:
    start = time.process_time()
    bundled = sum(map(len, bundled_packs().values()))
    print(
        f"The {bundled:,} bundled puzzles load in {(time.process_time() - start) * 1e3:.0f} ms.\n"
    )
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "warm-up").mkdir()
        (folder / "warm-up" / "list.ods").write_bytes(_ods(_pairs(2)))
        (folder / "warm-up" / "list.txt").write_text("A hat")
        _growth(folder)
        _refusals(folder)


if __name__ == "__main__":
    main()
