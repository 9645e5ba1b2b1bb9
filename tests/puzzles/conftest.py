import pytest

from puzzles import read_puzzles


@pytest.fixture
def read(tmp_path):
    """Save some text or bytes as a file, and read it."""

    def save_and_read(content, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_puzzles([path], **options)

    return save_and_read
