"""The words by which people label things: column names, usual categories, and codes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from puzzles.plan import CellRole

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


# Where a table has several names for one role, the earliest wins.
_NAMES = {
    CellRole.PHRASE: _names(
        "solution, correct, answer, phrase, puzzle, word, secret, sentence, term, text, frase, "
        "respuesta, solución, palabra, réponse, énigme, mot, lösung, antwort, begriff, rätsel, "
        "satz, wort, hasło, svar, фраза, ответ, слово, відповідь, φράση, απάντηση, vocabulary, "
        "vocab, vocabulario, vocabulaire, vokabel, término, terme, correcta, richtig"
    ),
    CellRole.CATEGORY: _names(
        "category, categoría, catégorie, kategorie, kategoria, kategori, категория, категорія, "
        "κατηγορία, topic, theme, tema, thema, тема, subject, genre, type"
    ),
    CellRole.CLUE: _names(
        "clue, hint, pista, indice, hinweis, подсказка, question, pregunta, frage, вопрос, "
        "definition, meaning, definición, significado, signification, bedeutung, prompt"
    ),
    CellRole.STORY: _names("story, historia, histoire, geschichte"),
    CellRole.NOTES: _names("notes, notas, notizen, remarques"),
}
_RANKS = {name: (role, at) for role, names in _NAMES.items() for at, name in enumerate(names)}
_VAGUE = _names("subject, genre, type")
"""These name the category only where nothing names a clue."""
_FILLERS = frozenset(
    _names(
        "the, your, name, text, puzzle, full, correct, right, secret, hidden, to, guess, correcta"
    )
    + _names("richtige, bonne, option, choice, index, letter")
)
_OPTION = re.compile(
    r"(?:option|opcion|opcione|choice|choix|alternative|answer|antwort|antworten|respuesta|reponse)"
    r" ?[a-f\d]\b.*|[a-f]"
)
# Names that show a row to be a header without saying what a column is.
_OTHER = re.compile(
    r"key|value|front|back|left|right|side [ab12]|(?:col|column|field|heading|header) ?\w|item|name"
    r"|description|translation|english|spanish|french|german|espanol|francai|deutsch|ingle|anglai"
    r"|englisch|#|id|no|nr|number|(?:air )?date|date used|when used|round|episode|season|year"
    r"|comment|author|artist|source|difficulty|level|point|length|letter|used|statu|photo|picture"
    r"|image|foto|tag|example|pronunciation"
)
_NUMBERED_HEADING = re.compile(
    r"\W*(?:unit|lesson|chapter|week|round|level|part|section|list|day|slide|module|topic|unidad|tema"
    r"|lecci[oó]n|semana|ronda|unit[eé]|le[cç]on|semaine|manche|lektion|kapitel|woche|runde"
    r"|sheet|table|hoja|feuil|tabelle)"
    r" *(?:\d+|one|two|three|four|five|six|[ivx]{1,4})\b(?: *[-–:.].*|(?<=\d) .*)?\W*",
    re.IGNORECASE,
)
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
_PRONUNCIATION = r"/[^/]+/|\[[^]]*[ˈəɪʊː][^]]*\]"
is_pronunciation = re.compile(_PRONUNCIATION).fullmatch
_DATA = re.compile(
    rf"""[\W\d_]*
    | [\W\d]* (?:[a-z]{{1,3}}[-_\#]?\d+[a-z]?[\W\d]*)+
    | (?:{_DAY},?\ )? (?:\d+(?:st|nd|rd|th)?[-/ ]{_MONTH}|{_MONTH}[-/ ]\d+(?:st|nd|rd|th)?) [\W\d]*
    | \d[\W\d]+ (?:[ap]m|utc|gmt)
    | (?:round|season|episode|week|level|puzzle|id|toss[- ]?up)[-_ \#]*\d+\W*
    | (?:br|tu|tt|pp|bonus|bonus\ round|toss[- ]?up|true|false|yes|no|[a-z]|n/a|null)[*^]*
    | {_PRONUNCIATION} | easy|medium|hard | \d+\ ?(?:points|pts)
    | (?=.*\d)[\da-f-]{{8,}} | \S+://\S+ | \S+@\S+\.\S+""",
    re.IGNORECASE | re.VERBOSE,
)
_COUNT = re.compile(
    r"""\d+ | \d+\ (?:puzzles|phrases|entries|rows|words)(?:\ in\ .*|\ total)?
    | (?:total|count|(?:total|number\ of)\ \w+|puzzles|phrases|rows|entries)\W+\d+
    | (?:exported|generated|created|updated|last\ updated|date:|version)\W.*\d.*
    | (?:exported|generated|created|compiled)\ by\b.*""",
    re.IGNORECASE | re.VERBOSE,
)


@lru_cache(maxsize=1024)
def _rank(label: str) -> tuple[CellRole, int]:
    """Padding is ignored: "Puzzle text" is "puzzle", and "Hint 2" is "hint"."""
    name = fold(label.partition(" - ")[0])
    if _OPTION.fullmatch(name):
        return CellRole.OPTION, 0
    words = [word for word in name.split() if not word.isdigit()]
    if label.rstrip().endswith("?") or words[:1] == ["the"] or "#" in words:
        return CellRole.UNUSED, 0
    core = " ".join([word for word in words if word not in _FILLERS] or words[:1])
    return _RANKS.get(core, (CellRole.UNUSED, 0))


def role_of(label: str) -> CellRole:
    return _rank(label)[0]


def names_column(label: str) -> bool:
    is_known = role_of(label) is not CellRole.UNUSED and len(label.strip()) > 1
    return is_known or bool(_OTHER.fullmatch(fold(label)))


def roles_in(header: Sequence[str]) -> tuple[CellRole, ...]:
    """What a header says that its columns are. An empty cell may part two tables."""
    tables = [list(cells) for _, cells in groupby(header, lambda cell: not cell.strip())]
    if sum(CellRole.PHRASE in map(role_of, cells) for cells in tables) < 2:
        tables = [list(header)]
    return tuple(role for cells in tables for role in _roles_in_table(cells))


def _roles_in_table(header: list[str]) -> Iterator[CellRole]:
    ranks = list(map(_rank, header))
    best = dict(sorted(ranks, reverse=True))
    is_quiz = CellRole.PHRASE in best and ranks.count((CellRole.OPTION, 0)) > 1
    for label, (role, rank) in zip(header, ranks, strict=True):
        is_outranked = rank > best[role] or (CellRole.CLUE in best and fold(label) in _VAGUE)
        yield CellRole.UNUSED if is_outranked or (role is CellRole.OPTION and not is_quiz) else role


def is_numbered_heading(text: str) -> bool:
    """Such as "Unit 1", or "Round two: Films"."""
    return bool(_NUMBERED_HEADING.fullmatch(text))


@lru_cache(maxsize=1024)
def is_usual_category(text: str) -> bool:
    """Whether this is a category such as "Things", "Famous People" or "Food & Drink"."""
    if text.count(" ") > 4:
        return False
    name = fold(text)
    return name in _USUAL_CATEGORIES or _USUAL_CATEGORIES.issuperset(
        _QUALIFIER.sub("", name).split(" and ")
    )


@lru_cache(maxsize=1024)
def is_data(text: str) -> bool:
    """Whether this is a number, date, round code or the like, rather than words."""
    text = text.strip()
    return (len(text) <= _LONGEST_NAME and bool(_DATA.fullmatch(text))) or "://" in text


def is_count(text: str) -> bool:
    """Whether a line counts or dates the list, as "Number of puzzles: 6" does."""
    return len(text) < 200 and bool(_COUNT.fullmatch(text.strip(" \t,;|().")))
