"""The owner's first screen."""

from display.server.owner.lists import MOST_PUZZLES
from display.server.owner.requests.request import Answer, Context, OwnerRequest
from display.server.owner.title_picture import LONGEST_SIDE
from display.server.owner.uploads import MOST_BYTES
from display.server.saving.files import cause_of
from engine.rules.house import LONGEST_NAME
from engine.words.alphabet import ALPHABETS
from engine.words.problem import ProblemError


class GetOverview(OwnerRequest, frozen=True):
    def answer(self, context: Context) -> Answer:
        return {
            "lists": [_summary(name, context) for name in context.own.lists.names()],
            "deleted": context.own.lists.deleted_names(),
            "languages": list(ALPHABETS),
            "limits": {
                "name": LONGEST_NAME,
                "puzzles": MOST_PUZZLES,
                "bytes": MOST_BYTES,
                "side": LONGEST_SIDE,
            },
        }


def _summary(name: str, context: Context) -> Answer:
    lists = context.own.lists
    summary: Answer = {"name": name, "pack": lists.pack_name(name), "count": 0, "problem": None}
    try:
        summary["count"] = len(lists.read(name).puzzles)
    except ProblemError as error:
        summary["problem"] = context.words.render(error.text)
    except OSError as error:
        summary["problem"] = cause_of(error)
    return summary
