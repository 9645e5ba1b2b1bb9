import pytest

from puzzles import UnusableError, read_puzzles
from tests.puzzles.support import choices_in


@pytest.fixture
def read(tmp_path):
    """Save some text or bytes as a file, and read it."""

    def save_and_read(content, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_puzzles([path], **options)

    return save_and_read


@pytest.fixture
def likeliest(read):
    """Like `read`, but answers a question with the first reading on offer."""

    def read_or_choose(content, name="list.txt"):
        try:
            return read(content, name)
        except UnusableError as error:
            if not (choices := choices_in(error)):
                raise
        return read(content, name, columns=choices[0])

    return read_or_choose
