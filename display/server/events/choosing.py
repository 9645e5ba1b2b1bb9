"""The event that `--event` names."""

from pathlib import Path

from display.server.events.shelf import EventShelf
from display.server.saving.files import cause_of
from engine.errors import RefusedError, SetupError

_MOST_NAMED = 8


def event_asked_for(asked: str, shelf: EventShelf) -> str:
    """Its id. A file is taken in among the events first."""
    try:
        if event := shelf.named(asked):
            event.read()
            return event.id
        if Path(asked).is_file():
            from display.server.events.event_file import unpack

            with Path(asked).open("rb") as file:
                return unpack(file, shelf).id
    except (SetupError, RefusedError, OSError) as error:
        raise SetupError(f"{asked}: {cause_of(error)}") from None
    names = ", ".join(map(repr, list(shelf.names().values())[:_MOST_NAMED]))
    advice = f"the latest are {names}" if names else "press O on the TV to make one"
    raise SetupError(f"there is no event or file called {asked!r}; {advice}")
