"""Amounts, as people read them."""


def money(amount: int, unit: str) -> str:
    return f"${amount:,}" if unit == "dollars" else f"{amount:,}"
