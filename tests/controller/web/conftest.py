import pytest

from tests.controller.menu.recipe_round import nicknames  # noqa: F401
from tests.controller.web.party import Party
from tests.controller.web.stage import Stage, Theatre
from tests.support.phones import browser


@pytest.fixture(scope="package")
def chromium():
    with browser() as running:
        yield running


@pytest.fixture
def party(chromium, tmp_path):
    with Party(chromium, tmp_path) as gathered:
        yield gathered
        assert not [error for phone in gathered.phones for error in phone.errors]


@pytest.fixture(scope="package")
def theatre(chromium):
    with Theatre(chromium) as shared:
        yield shared


@pytest.fixture
def stage(theatre):
    with Stage(theatre) as staged:
        yield staged
        assert not [error for phone in staged.phones for error in phone.errors]
