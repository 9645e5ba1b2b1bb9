"""The owner's first screen."""

from contextlib import suppress

from display.server.events import event_file
from display.server.events.details import LONGEST_NAME
from display.server.events.folder import MOST_PUZZLES, EventFolder
from display.server.owner.requests.request import Answer, Context, OwnerRequest
from display.server.owner.uploads import MOST_BYTES
from display.server.photos import photo
from display.server.saving.files import cause_of
from engine.words.alphabet import ALPHABETS
from engine.words.problem import ProblemError


class GetOverview(OwnerRequest, frozen=True):
    def answer(self, context: Context) -> Answer:
        shelf, offered = context.own.events, context.in_room(lambda room: room.events)
        for event in shelf.all():
            with suppress(ProblemError, OSError):
                if event.id not in offered:  # Another board has made it.
                    context.offer(event)
        return {
            "events": [_summary(event, context) for event in shelf.all()],
            "deleted": [_summary(event, context) for event in shelf.all(deleted=True)],
            "languages": list(ALPHABETS),
            "limits": {
                "name": LONGEST_NAME,
                "puzzles": MOST_PUZZLES,
                "bytes": MOST_BYTES,
                "photo": photo.MOST_MEGABYTES << 20,
                "event": event_file.MOST_MEGABYTES << 20,
            },
        }


def _summary(event: EventFolder, context: Context) -> Answer:
    summary: Answer = {"id": event.id, "name": event.id}
    try:
        details = event.details()
        summary |= {"name": details.name, "picture": details.picture}
        puzzles = event.read().puzzles
        return summary | {"count": len(puzzles), "photos": sum(bool(p.photo) for p in puzzles)}
    except ProblemError as error:
        return summary | {"problem": context.words.render(error.text)}
    except OSError as error:
        return summary | {"problem": cause_of(error)}
