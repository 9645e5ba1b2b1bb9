"""Gathers the licences of everything that the folder carries."""

import re
import shutil
import sys
import sysconfig
import tempfile
import tomllib
from collections.abc import Container, Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from scripts.folder import libraries

_NOTICE = re.compile(r"licen[cs]e|copying|notice|^(L?GPL|OFL)\b", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi", ".html")
_REMARKS = """
The libraries folder has the licences of SDL and of the other compiled libraries. Each library is a
separate file in _internal, and can be replaced. Those that came with Python or NumPy may be covered
in their folders instead. Texts from Pillow and Debian also cover files that are not here.
Of PyInstaller there is only the loader, which an exception in its licence lets any program carry.
"""


def write(root: Path, inside: Path, folder: Path, left_out: Container[str]) -> None:
    """Stops the build if a package states no licence."""
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    _copy([root / "LICENSE"], folder / "whirling-disk")
    _copy([_pythons()], folder / "Python")
    index = [f"Python {sys.version.split()[0]}: PSF-2.0"]
    for package in [*_with_their_own(project["dependencies"]), distribution("pyinstaller")]:
        if package.name.replace("-", "_") in left_out:
            continue
        notices = [
            Path(str(file.locate()))
            for file in package.files or ()
            if (_NOTICE.search(file.name) or "licenses" in file.parts) and file.suffix not in _CODE
        ]
        if not (notices or _stated(package)):
            sys.exit(f"{package.name} states no licence, so it cannot be passed on.")
        _copy(notices, folder / package.name)
        source = f"https://pypi.org/project/{package.name}/{package.version}/"
        index.append(f"{package.name}: {_stated(package) or 'see its folder'}; source at {source}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in libraries.names(inside):
            _copy(libraries.notices(name, Path(scratch)), folder / "libraries" / name)
    (folder / "INDEX.txt").write_text("\n".join([*index, _REMARKS]), encoding="utf-8")


def _with_their_own(requirements: list[str]) -> list[Distribution]:
    found: dict[str, Distribution] = {}
    waiting = list(requirements)
    while waiting:
        requirement = Requirement(waiting.pop())
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            package = distribution(requirement.name)
            if package.name not in found:
                found[package.name] = package
                waiting += package.requires or []
    return [found[name] for name in sorted(found, key=str.lower)]


def _stated(package: Distribution) -> str:
    fields = package.metadata.get_all
    classifiers = [c for c in fields("Classifier", []) if c.startswith("License ::")]
    names = [c.rpartition(" :: ")[2] for c in classifiers]
    return ", ".join(fields("License-Expression") or names or fields("License", [])).split("\n")[0]


def _pythons() -> Path:
    places = sysconfig.get_path("stdlib"), sys.base_prefix
    for place in places:
        for file in Path(place).glob("LICENSE*.txt"):
            return file
    sys.exit(f"Python's own licence is in neither {' nor '.join(places)}.")


def _copy(files: Iterable[Path], folder: Path) -> None:
    for file in files:
        folder.mkdir(parents=True, exist_ok=True)
        taken = (folder / file.name).exists()
        shutil.copyfile(file, folder / (f"{file.parent.name}-{file.name}" if taken else file.name))
