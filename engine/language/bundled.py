"""Reads the catalogues in `assets/words`: a folder for each language, a file for each surface.

The room is handed its catalogues, and never comes here.
"""

import gettext
import re
from dataclasses import replace
from functools import cache
from importlib.resources import files

from babel.messages.pofile import read_po

from engine.language.catalogue import PLACEHOLDER, Catalogue

ENGLISH = "en"
PSEUDO = "en-XA"
"""English made longer and foreign to look at, to show up text that is cut off or left in code."""

_FOLDER = files("assets") / "words"
_DISGUISE = str.maketrans(
    "abcdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ", "àƀçďéğĥîĵķĺñöŕšţüŵýžÀÇĎÉĞĤÎĴĶĹÑÖŔŠŢÜŴÝŽ"
)
_GROWTH = 0.3


@cache
def languages() -> tuple[str, ...]:
    codes = sorted(each.name for each in _FOLDER.iterdir() if each.is_dir() and surfaces(each.name))
    return tuple(sorted(codes, key=lambda code: code != ENGLISH))


def language_names(chosen: str = ENGLISH) -> dict[str, str]:
    """Each language's name for itself. The pseudo-language is listed only if it is chosen."""
    names = {code: surface(code, "common").say("language.name") for code in languages()}
    return names | ({PSEUDO: PSEUDO} if chosen == PSEUDO else {})


def find_language(name: str) -> str | None:
    """The translation meant by such as "de", "de_AT.UTF-8", "German" or "Deutsch"."""
    if name == PSEUDO:
        return PSEUDO
    wanted = re.split(r"[-_.]", name.strip())[0].casefold()
    if wanted in languages():
        return wanted
    in_english = surface(ENGLISH, "common").locale.languages
    for code, own_name in language_names().items():
        if wanted in (own_name.casefold(), in_english.get(code, code).casefold()):
            return code
    return None


@cache
def catalogue(code: str = ENGLISH) -> Catalogue:
    """Every surface of a language. An entry that it lacks is taken from English."""
    if code == PSEUDO:
        english = catalogue()
        entries = {key: tuple(map(_disguised, forms)) for key, forms in english.entries.items()}
        return replace(english, code=code, entries=entries)
    entries = {} if code == ENGLISH else dict(catalogue().entries)
    for name in surfaces(code):
        entries |= surface(code, name).entries
    return replace(surface(code, "common"), entries=entries)


def surfaces(code: str = ENGLISH) -> list[str]:
    names = (file.name for file in (_FOLDER / code).iterdir())
    return sorted(name.removesuffix(".po") for name in names if name.endswith(".po"))


@cache
def surface(code: str, name: str) -> Catalogue:
    """One file alone, such as the phone page's."""
    with (_FOLDER / code / f"{name}.po").open("rb") as file:
        messages = read_po(file, abort_invalid=True)
    entries = {}
    for message in messages:
        key = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else message.string or ()
        if key and forms and all(forms):
            entries[key] = tuple(forms)
    return Catalogue(code, entries, gettext.c2py(messages.plural_expr), str(messages.locale))


def _disguised(form: str) -> str:
    words = PLACEHOLDER.sub("", form)
    if not any(map(str.isalpha, words)):
        return form
    kept = {at for found in PLACEHOLDER.finditer(form) for at in range(*found.span())}
    letters = (c if at in kept else c.translate(_DISGUISE) for at, c in enumerate(form))
    return f"«{''.join(letters)}{'·' * int(len(words) * _GROWTH)}»"
