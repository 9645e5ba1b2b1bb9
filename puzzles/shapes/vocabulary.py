"""The words by which people label things: column names, usual categories, titles and codes."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_LONGEST_NAME = 60
_CAMEL_HUMP_OR_REMARK = re.compile(r"(?<=[a-z])(?=[A-Z])|\(.*\)")
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+|#")
_PLURAL = re.compile(r"s\b(?<=\ws)")
_IE = re.compile(r"ie\b")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """A label without case, accents, plurals, punctuation or remarks in brackets."""
    text = _CAMEL_HUMP_OR_REMARK.sub(" ", text[:_LONGEST_NAME])
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFD", text))
    words = " ".join(_WORD.findall(text.casefold().replace("&", " and ")))
    # CITIES must match CITY. The same rule makes MOVY of both MOVIES and MOVIE.
    return _IE.sub("y", _PLURAL.sub("", words))


def _names(listing: str) -> tuple[str, ...]:
    return tuple(fold(name) for name in listing.split(","))


# Where a file has several of these, the earliest wins.
_PHRASE_NAMES = _names(
    "solution, answer, phrase, puzzle, word, secret, sentence, term, text, frase, respuesta, "
    "solución, palabra, réponse, énigme, mot, lösung, antwort, begriff, rätsel, satz, wort, "
    "hasło, svar, фраза, ответ, слово, відповідь, φράση, απάντηση"
)
_CLUE_NAMES = _names(
    "clue, hint, pista, indice, hinweis, подсказка, question, pregunta, frage, вопрос, definition, "
    "meaning"
)
_CATEGORY_NAMES = (
    *_names("category, cat, categoría, catégorie, kategorie, kategoria, kategori, категория"),
    *_names("категорія, κατηγορία, topic, theme, tema, thema, тема"),
    *_CLUE_NAMES,
    *_names("subject, genre, type"),
)
# Names that mark a header without saying which column is which.
_PLACEHOLDER = re.compile(
    r"key|value|front|back|left|right|side [ab12]|(?:col|column|field) ?\w|item|name|description"
    r"|translation|english|spanish|french|german|espanol|francai|deutsch|ingle|anglai|englisch"
)
_OTHER_NAMES = _names(
    "#, id, no, number, date, air date, date used, when used, round, episode, season, year, note, "
    "comment, author, artist, source, difficulty, level, points, length, letters, used, status"
)
_FILLERS = frozenset(_names("the, name, text, puzzle, full, correct, secret, hidden, to, guess"))
_USUAL_CATEGORIES = frozenset(
    _names(
        "activity, actor, animal, around the house, art, author, band, before and after, book, "
        "brand, capital, cartoon, celebrity, character, city, clothing, college life, color, "
        "colour, country, dessert, drink, entertainment, event, expression, family, film, food, "
        "fruit, fun, game, general, geography, greeting, headline, history, historical event, "
        "hobby, holiday, household item, husband and wife, idiom, in the kitchen, instrument, "
        "job, landmark, literature, living thing, location, lyric, misc, miscellaneous, movie, "
        "music, nature, object, occupation, on the map, on the menu, people, person, pet, phrase, "
        "place, plant, profession, proper name, proverb, quotation, quote, rhyme time, same "
        "letter, same name, saying, school, science, show, show biz, showbiz, slang, slogan, song, "
        "sport, star and role, technology, television, thing, title, transport, travel, tv, "
        "vegetable, vehicle, weather, wedding, what are you doing, what are you wearing, wisdom, "
        "animales, comida, cosa, frase, lugar, lugares, película, persona, refrán, refranes, "
        "animaux, chose, lieu, nourriture, personne, proverbe, beruf, ding, essen, ort, "
        "redewendung, sprichwort, tier, tiere, jedzenie, miejsce, przysłowie, rzecz, zwierzę, "
        "еда, животное, животные, место, пословица, фраза, ζώο, ζώα, παροιμία, φαγητό, φράση"
    )
)
_QUALIFIER = re.compile(
    r"^(?:famou|favou?rite|classic|common|popular|fictional|tv) | (?:title|name|quote|lyric)$"
)

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?"
_DATA = re.compile(
    rf"""[\W\d_]*
    | [\W\d]* (?:[a-z]{{1,3}}[-_\#]?\d+[a-z]?[\W\d]*)+
    | (?:{_DAY},?\ )? (?:\d+(?:st|nd|rd|th)?[-/ ]{_MONTH}|{_MONTH}[-/ ]\d+(?:st|nd|rd|th)?) [\W\d]*
    | \d[\W\d]+ (?:[ap]m|utc|gmt)
    | (?:round|season|episode|week|level|puzzle|id|toss[- ]?up)[-_ \#]*\d+\W*
    | (?:br|tu|tt|pp|bonus|bonus\ round|toss[- ]?up|true|false|yes|no|[a-z]|n/a|null)[*^]*
    | easy|medium|hard | \d+\ ?(?:points|pts)
    | (?=.*\d)[\da-f-]{{8,}} | \S+://\S+ | \S+@\S+\.\S+""",
    re.IGNORECASE | re.VERBOSE,
)
_COUNT = re.compile(
    r"""\d+ | \d+\ (?:puzzles|phrases|entries|rows|words)(?:\ in\ .*|\ total)?
    | (?:total|count|(?:total|number\ of)\ \w+|puzzles|phrases|rows|entries)\W+\d+
    | (?:exported|generated|created|updated|last\ updated|date|version)\b.*\d.*
    | (?:exported|generated|created|compiled)\ by\b.*""",
    re.IGNORECASE | re.VERBOSE,
)
_TITLE_WORD = re.compile(
    r"\b(?:puzzles?|phrases|words|list|wheel|hangman|quiz|game|night|party|wedding|shower|class"
    r"|edition|20\d\d)\b",
    re.IGNORECASE,
)


def _name(label: str) -> str:
    """A column's name without padding: "Puzzle text" is "puzzle", "Category name" "category"."""
    words = fold(label).split()
    return " ".join([word for word in words if word not in _FILLERS] or words[:1])


def _places(labels: Iterable[str], names: tuple[str, ...]) -> list[int]:
    folded = enumerate(map(_name, labels))
    ranked = sorted((names.index(name), place) for place, name in folded if name in names)
    return [place for _, place in ranked]


def phrase_places(labels: Iterable[str]) -> list[int]:
    """Which labels name the phrase, best first."""
    return _places(labels, _PHRASE_NAMES)


def category_places(labels: Iterable[str]) -> list[int]:
    """Which labels name the category, best first."""
    return _places(labels, _CATEGORY_NAMES)


def names_phrase(label: str) -> bool:
    return _name(label) in _PHRASE_NAMES


def names_category(label: str) -> bool:
    return _name(label) in _CATEGORY_NAMES


def names_clue(label: str) -> bool:
    return _name(label) in _CLUE_NAMES


def is_placeholder(label: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(fold(label)))


def names_other_column(label: str) -> bool:
    return _name(label) in _OTHER_NAMES


def names_column(label: str) -> bool:
    return names_phrase(label) or names_category(label) or names_other_column(label)


def is_usual_category(text: str) -> bool:
    """Whether this is a category such as "Things", "Famous People" or "Food & Drink"."""
    if text.count(" ") > 4:
        return False
    name = fold(text)
    return name in _USUAL_CATEGORIES or _USUAL_CATEGORIES.issuperset(
        _QUALIFIER.sub("", name).split(" and ")
    )


def is_data(text: str) -> bool:
    """Whether this is a number, date, round code or the like, rather than words."""
    text = text.strip()
    return (len(text) <= _LONGEST_NAME and bool(_DATA.fullmatch(text))) or "://" in text


def is_count(text: str) -> bool:
    """Whether a line counts or dates the list, as "Number of puzzles: 6" does."""
    return len(text) < 200 and bool(_COUNT.fullmatch(text.strip(" \t,;|().")))


def has_title_word(text: str) -> bool:
    return bool(_TITLE_WORD.search(text))
