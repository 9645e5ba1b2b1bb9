"""A photo and a story on phones and a second screen, from a real board."""

from contextlib import closing

from playwright.sync_api import expect

from tests.display.server.photos.samples import flag, saved
from tests.display.server.photos.showing import PHRASE, STORY, Showing
from tests.support.phones import Phone


def shows_a_photo(page, width):
    page.wait_for_function(
        "width => document.querySelector('img.photo')?.naturalWidth === width", arg=width
    )


def test_the_clue_and_then_the_photo_and_story_reach_a_phone_and_a_far_screen(chromium, tmp_path):
    with (
        Showing(tmp_path) as board,
        closing(Phone(chromium, board.url, reduced_motion="reduce")) as host,
        closing(Phone(chromium, f"{board.url}#watch", reduced_motion="reduce")) as far,
    ):
        board.offer(saved(flag((1600, 1200)), "JPEG"), photo_is_clue=True)
        host.join("Ann")
        assert not [name for name in host.loaded() if "story" in name]
        host.start()
        for screen in (host, far):
            shows_a_photo(screen.page, 8)
        host.solve(PHRASE)
        for screen, width in ((host, 640), (far, 1280)):
            shows_a_photo(screen.page, width)
            expect(screen.page.get_by_text(STORY)).to_be_visible()
        host.tap("Next")
        host.sees("won")
        expect(far.page.locator("img.photo")).to_have_count(0)
        assert not host.errors + far.errors
