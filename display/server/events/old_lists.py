"""Makes events of the lists and the one picture that version 1 kept.

Each old file is deleted only once its event is whole, and the next start finishes what a kill left.
"""

import hashlib
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from display.server.events.details import EventDetails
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
    shelf, lists = EventShelf(data_dir), data_dir / "lists"
    for file in sorted(lists.glob("[!.]*.txt")):
        try:
            _take_in(file, shelf)
        except (OSError, ProblemError) as error:
            tell(f"{file} could not be made an event yet: {cause_of(error)}")
    remove_drafts(lists)


def _take_in(file: Path, shelf: EventShelf) -> None:
    name, data = unquote(file.stem), file.read_bytes()
    event = shelf.named(name) or _folder_for(f"{name}/{file.stat().st_mtime_ns}", shelf)
    if event.exists:
        event.replace_data(data)
    else:
        event.begin(EventDetails(event.id, shelf.free_name(name) or "?"), data)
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
