import pytest

from tests.controller.menu.recipe_round import nicknames  # noqa: F401
from tests.display.tv.keyboard.desk import SAFE, Desk


@pytest.fixture
def desk():
    return Desk(SAFE).start("Ann", "Bo")
