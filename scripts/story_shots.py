"""The shots of photos and stories, for `scripts/scenes.py`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from PIL import Image, ImageOps

from display.server.photos import copies
from display.tv.backend import LoadedPhoto
from engine import house_rules
from engine.game.events import Kind
from engine.protocol.picture import Picture
from engine.words.puzzle import LONGEST_STORY, make_puzzle
from scripts.shots import SIGNAGE, Party, Shot
from tests.support.rehearsal import Rehearsal

_SHORT = "Gus proposed here, and dropped the ring in the sand."
_MIDDLING = (
    "They missed the last train in 2019 and walked eleven miles home along the river. Farah "
    "says that it rained the whole way. Gus says that he did not notice, and that he had read "
    "the timetable perfectly well."
)
_LONGEST = " ".join([_MIDDLING] * 5)[:LONGEST_STORY]
_LANDSCAPE, _PORTRAIT = (480, 320), (320, 480)


@cache
def made_up_photo(size: tuple[int, int], is_cut_out: bool = False) -> bytes:
    fractal = Image.effect_mandelbrot(size, (-2.2, -1, 0.8, 1), 30)
    image = ImageOps.colorize(fractal, "teal", "white", "orange", midpoint=60)
    if is_cut_out:
        image.putalpha(fractal.point(lambda level: 255 * (level > 30)))
    return copies.encoded(image)


def with_photo(shot: Shot, data: bytes) -> Shot:
    squares = shot.picture.photo and shot.picture.photo.squares
    mosaic = copies.mosaic(data, squares) if squares else None
    loaded = LoadedPhoto("photo.jpg", copies.size_of(data), data, mosaic)
    return replace(shot, signage=replace(SIGNAGE, photo=loaded))


def story_shots(language: str) -> Iterator[tuple[str, Shot]]:
    puzzle = make_puzzle("THE LAST TRAIN HOME TONIGHT", "How we met", story=_MIDDLING)
    puzzle = replace(puzzle, photo="photo.jpg", photo_is_clue=True)
    party = Party(Rehearsal([puzzle] * 9, language=language, rounds=1), ("Ann", "Bo", "Chidi"))
    reel = party.play()
    held = Shot(reel[-2:], 3)
    landscape, portrait = made_up_photo(_LANDSCAPE), made_up_photo(_PORTRAIT)
    yield "story", with_photo(held, landscape)
    yield "story-portrait", with_photo(held, portrait)
    yield "story-caption", with_photo(held.with_view(story=_SHORT), landscape)
    longest = Shot([reel[-2], *held.with_view(story=_LONGEST).reel], 3)
    yield "story-longest", with_photo(longest, landscape)
    yield "story-no-photo", held.with_view(photo=None)
    yield "photo-alone", with_photo(held.with_view(story=None), made_up_photo(_LANDSCAPE, True))
    choosing = [frame for frame in reel if "solve" in frame[1].view.actions]
    yield "photo-clue", with_photo(Shot([choosing[len(choosing) // 2]], 1), landscape)
    found = [at for at, (_, picture) in enumerate(reel) if _is_turning_tiles(picture)]
    yield "photo-clue-sharpening", with_photo(Shot(reel[found[1] - 1 : found[1] + 1], 1), portrait)
    room = Rehearsal([puzzle], house_rules("order = ['bluff']"), language=language)
    party = Party(room, ("Ann", "Bo", "Chidi"))
    room.operate("start")
    room.settle()
    yield "photo-clue-bluff", with_photo(party.shot(), landscape)


def _is_turning_tiles(picture: Picture) -> bool:
    return picture.beat is not None and picture.beat.event.kind is Kind.FOUND
