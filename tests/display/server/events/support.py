import itertools
import os
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

FIXTURES = Path(__file__).parent / "fixtures"


class _Killed(BaseException):
    pass


@contextmanager
def killed_after(changes):
    """No later rename or deletion happens, not even to clean up. Its list is empty if it lived."""
    count, deaths = itertools.count(), []

    def mortal(change):
        def attempt(*arguments, **options):
            if next(count) >= changes:
                deaths.append(arguments)
                raise _Killed
            return change(*arguments, **options)

        return attempt

    changers = {name: mortal(getattr(os, name)) for name in ("replace", "unlink", "rmdir")}
    with patch.multiple(os, **changers, fsync=lambda handle: None), suppress(_Killed):
        yield deaths


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def whole(shelf):
    """By name: each event's list and picture."""

    def picture(event):
        name = event.details().picture
        return name and event.photo_path(name).read_bytes()

    return sorted((event.details().name, event.data(), picture(event)) for event in shelf.all())
