"""The words of one language. `docs/translating.md` describes an entry."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from engine.language.text import Argument, Text, money

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


@dataclass(frozen=True, eq=False)
class Catalogue:
    code: str
    entries: Mapping[str, tuple[str, ...]]
    """For each key, its one form, or its plural forms in gettext's order."""
    plural: Callable[[int], int]
    """From a count to the index of its form."""
    locale_name: str

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.locale_name)

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def say(self, key: str, /, **arguments: Argument) -> str:
        """The finished sentence. An entry with plural forms is chosen by `count`."""
        forms = self.entries[key]
        form = forms[0]
        if len(forms) > 1:
            count = arguments["count"]
            assert isinstance(count, int)
            # An entry that is taken from English may have fewer forms than this language does.
            form = forms[min(self.plural(count), len(forms) - 1)]
        if "{" not in form:
            return form
        return PLACEHOLDER.sub(lambda found: self._fill(arguments[found[1]], found[2]), form)

    def render(self, text: Text | str) -> str:
        """A `str` is people's own text, and stays as it is."""
        return text if isinstance(text, str) else self.say(text.key, **text.arguments)

    def number(self, number: int) -> str:
        return _number(number, self)

    def money(self, amount: int, unit: str) -> str:
        return self.render(money(amount, unit))

    def ordinal(self, number: int) -> str:
        return self.say(f"ordinal.{self.locale.ordinal_form(number)}", number=number)

    def _fill(self, argument: Argument, style: str | None) -> str:
        if isinstance(argument, int):
            return self.ordinal(argument) if style == "ordinal" else self.number(argument)
        if isinstance(argument, tuple):
            return _list(tuple(map(self.render, argument)), style == "or", self)
        return self.render(argument)


@lru_cache(maxsize=1024)
def _number(number: int, words: Catalogue) -> str:
    return format_decimal(number, locale=words.locale)


@lru_cache(maxsize=64)
def _list(items: tuple[str, ...], is_choice: bool, words: Catalogue) -> str:
    return format_list(items, "or" if is_choice else "standard", words.locale)
