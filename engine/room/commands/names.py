"""What may be a guest's name."""

import unicodedata

from engine.errors import RefusedError
from engine.protocol.command import Command
from engine.room.guests import Guest
from engine.room.party import Party
from engine.words.manners import is_offensive
from engine.words.puzzle import tidy

LONGEST_NAME = 16
# Hangul fillers and the empty Braille cell count as letters or symbols, and draw nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


def read_name(party: Party, command: Command, owner: Guest | None = None) -> str:
    name = tidy(command.text("name"))
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in name):
        raise RefusedError("bad_name", "Type a name.")
    if len(name) > LONGEST_NAME:
        raise RefusedError("bad_name", f"A name is at most {LONGEST_NAME} characters.")
    if party.settings.filter and is_offensive(name):
        raise RefusedError("bad_name", "Choose a name that can go on the TV.")
    if party.guests.named(name) not in (None, owner):
        raise RefusedError("name_taken", f"Someone here is already called {name}.")
    return name
