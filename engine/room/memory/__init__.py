"""The host's memory. `noticing` follows the TV; `quips` and `awards` say what comes of it."""
