import pytest

from tests.display.server.saving.laptop import Laptop


@pytest.fixture
def laptop(tmp_path):
    return Laptop(tmp_path / "data")
