"""What every timer gives."""

from collections.abc import Callable

Alarm = tuple[float, Callable[[], object]]
"""Seconds from now, and what to do then."""
