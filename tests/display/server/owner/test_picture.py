import pytest

from display.server.owner.title_picture import LONGEST_SIDE, TitlePicture
from tests.display.server.owner.samples import image


@pytest.mark.parametrize(
    ("format", "options"), [("PNG", {}), ("JPEG", {}), ("JPEG", {"progressive": True})]
)
def test_a_picture_is_kept_until_it_is_removed(desk, format, options):
    data = image(format, LONGEST_SIDE, 10, **options)
    url = desk.ask("set_picture", upload=desk.upload(data))["url"]
    assert url.startswith(f"data:image/{format.lower()};base64,")
    assert TitlePicture(desk.folder).data == data
    assert desk.ask("remove_picture") == {"url": None}
    assert TitlePicture(desk.folder).data is None


@pytest.mark.parametrize(
    "data",
    [
        image("PNG", 1, LONGEST_SIDE + 1),
        image("JPEG", LONGEST_SIDE + 1, 1),
        image("GIF", 8, 8),
        image("JPEG", 8, 8)[:30],
        b"<svg/>",
        b"",
    ],
    ids=["tall", "wide", "gif", "cut", "svg", "empty"],
)
def test_what_the_tv_could_not_show_is_refused_and_the_old_picture_stays(desk, data):
    old = desk.ask("set_picture", upload=desk.upload(image("PNG", 8, 8)))
    assert "could not be read" in desk.refusal("set_picture", upload=desk.upload(data))
    assert desk.ask("get_picture") == old
