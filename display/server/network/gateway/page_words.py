"""The catalogue as the phone page reads it.

Babel is slow to import, so the gateway imports this module at the first visit, not at its start.
"""

import html
import json
from functools import cache

from engine.language.bundled import ENGLISH, PSEUDO, catalogue, languages, surface, surfaces
from engine.language.catalogue import Catalogue

Entries = dict[str, str | dict[str, str]]

# Between them these counts fall in every plural category of every language.
_COUNTS = (*range(200), 1_000_000)

known_surfaces = cache(surfaces)


def known_language(code: str) -> str:
    return code if code in (*languages(), PSEUDO) else ENGLISH


@cache
def index(template: str, language: str) -> bytes:
    """The HTML holds its words, which saves a request and lets an old browser show some."""
    fillings = {
        "{language}": language,
        "{page.unsupported}": html.escape(str(entries(language, "page")["page.unsupported"])),
        "{words}": as_json(language, "page").decode().replace("<", r"\u003c"),
    }
    for mark, filling in fillings.items():
        template = template.replace(mark, filling)
    return template.encode()


@cache
def as_json(language: str, name: str) -> bytes:
    return json.dumps(entries(language, name), ensure_ascii=False, separators=(",", ":")).encode()


def entries(language: str, name: str) -> Entries:
    """One surface, with English for what it lacks. The page's own comes with the common words."""
    english = surface(ENGLISH, name)
    found = entries(language, "common") if name == "page" else {}
    found |= _by_category(english)
    if language == PSEUDO:
        disguised = _by_category(catalogue(PSEUDO))
        found |= {key: disguised[key] for key in english.entries}
    elif name in known_surfaces(language):
        found |= _by_category(surface(language, name))
    return found


def _by_category(words: Catalogue) -> Entries:
    """Gettext numbers its plural forms, but `Intl.PluralRules` names them."""
    forms_at = {words.locale.plural_form(count): words.plural(count) for count in _COUNTS}
    forms_at.setdefault("other", -1)
    return {
        key: {name: forms[at] for name, at in forms_at.items()} if len(forms) > 1 else forms[0]
        for key, forms in words.entries.items()
    }
