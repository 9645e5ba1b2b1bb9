"""Marks for the fields of a part that are not saved along with the rest of it."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Annotated, TypeVar

T = TypeVar("T")
K = TypeVar("K")


class Saving(Enum):
    NEVER = auto()
    BY_KEY = auto()


Unsaved = Annotated[T, Saving.NEVER]
"""It has its default again after a restart."""
ByKey = Annotated[Mapping[K, T], Saving.BY_KEY]
"""Each value is saved as `FIELD/KEY`, so that changing one does not rewrite the others."""
