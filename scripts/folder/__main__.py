"""Builds whirling-disk, and an archive of it, in dist or the folder named."""

import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from assets.theme import STANDARD
from display.tv.widgets.logo import emblem
from scripts.folder import licences

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
NAME = "whirling-disk"
PACKAGES = ("assets", "controller", "display", "engine", "puzzles")
READ_THEIR_OWN_FILES = (
    "chardet",
    "confusable_homoglyphs",
    "fontpkg_fira_sans_condensed",
    "spellchecker",
    "unicode_rbnf",
)
UNDER_THE_GPL = ("piper", "onnxruntime", "readline", "pillow_heif", "_pillow_heif")
"""The optional voice with its runtime, a part of Python, and the HEIC reader for its x265."""
UNUSED = ("mypy", "pkg_resources", "pytest", "setuptools", "tkinter")
ICON_SIZE = 256


def main(destination: Path) -> None:
    folder = destination / NAME
    with tempfile.TemporaryDirectory() as scratch:
        icon = Path(scratch, "icon.png")
        pygame.image.save(emblem(ICON_SIZE, STANDARD), icon)
        options = [
            *("--name", NAME, "--noconfirm", "--noupx", "--log-level", "WARN"),
            *("--distpath", destination, "--workpath", scratch, "--specpath", scratch),
            *("--paths", ROOT, *(["--icon", icon] if sys.platform == "win32" else [])),
            *(f"--exclude-module={name}" for name in UNDER_THE_GPL + UNUSED),
            *(f"--collect-data={name}" for name in READ_THEIR_OWN_FILES),
            # Commands, wedges, round types and child processes are found only when they run.
            *(f"--hidden-import={name}" for name in _modules()),
        ]
        _run_pyinstaller([*map(str, options), str(HERE / "launcher.py")])
        shutil.copyfile(icon, folder / icon.name)
    inside = folder / "_internal"
    _copy_our_files(inside)
    for unused in list(inside.rglob("portmidi.dll")):  # No wheel has its licence.
        unused.unlink()
    _trim_locales(inside / "babel" / "locale-data")
    licences.write(ROOT, inside, folder / "licences", left_out=UNDER_THE_GPL)
    shutil.copyfile(HERE / "read-me.txt", folder / "Read me.txt")
    # A zip file would lose the folder's symbolic links, which only Windows does without.
    kind = "zip" if sys.platform == "win32" else "gztar"
    label = f"{NAME}-{platform.system()}-{platform.machine()}".lower()
    print("Built", shutil.make_archive(str(destination / label), kind, destination, NAME))


def _run_pyinstaller(arguments: list[str]) -> None:
    """The arguments go by a pipe, because they could outgrow Windows' command line."""
    code = "import sys, PyInstaller.__main__ as m; m.run(sys.stdin.read().splitlines())"
    command = [sys.executable, "-X", "utf8", "-c", code]
    if subprocess.run(command, input="\n".join(arguments).encode()).returncode:
        sys.exit("PyInstaller failed: see above.")


def _our_files() -> Iterator[Path]:
    for package in PACKAGES:
        for path in (ROOT / package).rglob("*"):
            if path.is_file() and "__pycache__" not in path.parts:
                yield path.relative_to(ROOT)


def _modules() -> Iterator[str]:
    for path in _our_files():
        if path.suffix == ".py":
            yield ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _copy_our_files(inside: Path) -> None:
    for path in _our_files():
        if path.suffix != ".py":
            (inside / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / path, inside / path)
    network = inside / "display" / "server" / "network"
    network.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "mosquitto.conf", network)


def _trim_locales(locales: Path) -> None:
    """Babel brings a thousand, in 30 MB. The game needs those that it is translated into."""
    spoken = {path.name.partition("-")[0] for path in (ROOT / "assets" / "words").iterdir()}
    for file in locales.glob("*.dat"):
        if file.stem.partition("_")[0] not in {"root", *spoken}:
            file.unlink()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / "dist")
