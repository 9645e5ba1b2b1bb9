"""How common each letter is: what a player falls back on when no word comes to mind."""

from functools import cache

from engine.words.alphabet import Alphabet

# Commonest first. One order for each script is near enough for every language that uses it.
_ORDERS = (
    "EATRNOSILCDHUMPGBYFWKVZXJQ",
    "ОАЕИНТРСІЛВКПМДУЯЫЬЗБГЧЙХЖШЮЦЩФЭ",
    "ΑΟΙΕΤΣΝΗΡΥΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
)
_RANKS = {letter: rank for order in _ORDERS for rank, letter in enumerate(order)}
_RANK_OF_OTHERS = 20
_FALL_PER_RANK = 0.88


@cache
def letter_shares(alphabet: Alphabet) -> dict[str, float]:
    """Roughly the share of any text that each letter makes up."""
    weights = {
        letter: _FALL_PER_RANK ** _RANKS.get(letter, _RANK_OF_OTHERS) for letter in alphabet.letters
    }
    total = sum(weights.values())
    return {letter: weight / total for letter, weight in weights.items()}
