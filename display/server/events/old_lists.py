"""Makes events of the lists and the one picture that earlier versions kept.

Each old file is deleted only once its event is whole, and the next start finishes what a kill left.
"""

import hashlib
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from display.server.events.details import EventDetails
from display.server.events.earlier_lists import EarlierLists
from display.server.events.folder import EventFolder, list_text
from display.server.events.shelf import EventShelf
from display.server.photos.photo import checked
from display.server.saving.files import cause_of, remove_drafts, sync_folder
from engine.language.bundled import catalogue
from engine.protocol.view import Settings
from engine.room.saved_event import EventSetup
from engine.words.problem import ProblemError


def take_in_lists(data_dir: Path, tell: Callable[[str], None]) -> None:
    """A file that is put in `lists` later becomes an event too, or the new list of one."""
    shelf, lists, copies = EventShelf(data_dir), data_dir / "lists", data_dir / "earlier-lists"
    stems = {path.stem for path in lists.glob("[!.]*.txt")} | {p.name for p in copies.glob("*")}
    for stem in sorted(stems):
        try:
            _take_in(unquote(stem), lists / f"{stem}.txt", copies / stem, shelf)
        except (OSError, ProblemError) as error:
            tell(f"The list {unquote(stem)} could not be made an event yet: {cause_of(error)}")
    for folder in (lists, copies):
        remove_drafts(folder)
    with suppress(OSError):
        copies.rmdir()


def _take_in(name: str, file: Path, copies: Path, shelf: EventShelf) -> None:
    """A list that has earlier copies and no file had been deleted."""
    earlier, is_deleted = EarlierLists(copies), not file.exists()
    times = earlier.times()
    if is_deleted and not times:
        shutil.rmtree(copies, ignore_errors=True)
        return
    data = earlier.read(times[0]) if is_deleted else file.read_bytes()
    stamp = times[0] if is_deleted else file.stat().st_mtime_ns
    event = (None if is_deleted else shelf.named(name)) or _folder_for(f"{name}/{stamp}", shelf)
    for at in times:
        event.earlier.add(at, earlier.read(at))
    if is_deleted:
        event.set_deleted(True)
    if event.exists:
        event.replace_data(data)
    else:
        event.begin(EventDetails(event.id, shelf.free_name(name) or "?"), data)
    for at in reversed(times):  # The latest goes last, since a deleted list is known by it.
        (copies / f"{at}.txt").unlink(missing_ok=True)
    shutil.rmtree(copies, ignore_errors=True)
    file.unlink(missing_ok=True)
    sync_folder(file.parent)


def take_in_picture(data_dir: Path, shelf: EventShelf, settings: Settings) -> EventFolder | None:
    """Gives the event that has it now. The settings are the saved room's.

    It goes to the list that it was being shown with, or to the only list. Otherwise it is an event
    by itself, since a guess could show it at the wrong party.
    """
    file = data_dir / "title-picture"
    if not file.exists():
        return None
    photo, names, title = checked(file.read_bytes()), shelf.names(), settings.title
    chosen = [each for each, name in names.items() if shelf.pack_name(name) in settings.packs]
    owners = chosen or (list(names) if len(names) == 1 and not title else [])
    event = shelf.folder(owners[0]) if owners else _folder_for(photo.name, shelf)
    if event.exists and event.details().picture not in (None, photo.name):
        event = _folder_for(photo.name, shelf)
    event.add_photo(photo)
    if event.exists:
        event.change(picture=photo.name)
    else:
        unnamed = catalogue(settings.language).say("owner.picture_event")
        name, setup = shelf.free_name(title or unnamed), EventSetup({"title": title})
        event.begin(EventDetails(event.id, name, photo.name, setup), list_text(()))
    file.unlink(missing_ok=True)
    sync_folder(data_dir)
    return event


def _folder_for(source: str, shelf: EventShelf) -> EventFolder:
    """The same one on a second try, and for two boards that start together."""
    return shelf.folder(hashlib.blake2b(ascii(source).encode(), digest_size=8).hexdigest())
