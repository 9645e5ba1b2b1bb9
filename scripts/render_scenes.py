"""Renders the TV's scenes to PNG files.

python -m scripts.render_scenes FOLDER [SCENE...] [--size 1920x1080]...
python -m scripts.render_scenes docs/images --readme
"""

import argparse
from pathlib import Path

import pygame
from PIL import Image

from assets.theme import LARGE_PRINT, STANDARD
from display.tv.director import Director
from scripts.scenes import crowded_shots, shots

SIZES = ("1280x720", "1920x1080", "3840x2160", "1024x768", "2560x1080")
_README_SCENES = {
    "lobby": "lobby-eight",
    "board": "board",
    "all-play": "all-30-votes",
    "bluff": "bluff-lie",
}
_README_SIZE, _ANIMATION_SIZE = (1280, 720), (640, 360)
_FRAME_MS, _HOLD_MS = 70, 1500


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _animate_spin(path: Path) -> None:
    shot = shots()["spin"]
    surface, director = pygame.Surface(_README_SIZE, depth=32), Director()
    frames: list[Image.Image] = []
    ends = [start for start, _ in shot.reel[1:]] + [shot.reel[-1][0] + 0.6]
    for (start, picture), end in zip(shot.reel, ends, strict=True):
        now = start if frames else end - 0.3
        while now < end:
            shot.draw(surface, director, now, picture)
            frames.append(_image(surface).resize(_ANIMATION_SIZE, Image.Resampling.LANCZOS))
            now += _FRAME_MS / 1000
    # One palette for all frames lets the file hold only what changes between them.
    palette = frames[len(frames) * 2 // 3].quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [_FRAME_MS] * len(rest) + [_HOLD_MS]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Render the TV's scenes from real games.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*", help="as named in scripts/scenes.py; default: all")
    parser.add_argument("--size", action="append", help=f"default: all of {', '.join(SIZES)}")
    parser.add_argument("--readme", action="store_true", help="only the README's pictures")
    parser.add_argument("--large-print", action="store_true")
    parser.add_argument("--language", default="en")
    options = parser.parse_intermixed_args()
    theme = LARGE_PRINT if options.large_print else STANDARD
    scenes = shots(options.language)
    if not options.scenes or not set(options.scenes) <= set(scenes):
        scenes = scenes | crowded_shots(options.language)
    if unknown := set(options.scenes) - set(scenes):
        parser.error(f"there is no scene {min(unknown)!r}")
    options.folder.mkdir(parents=True, exist_ok=True)
    if options.readme:
        for name, scene in _README_SCENES.items():
            image = _image(shots()[scene].render(_README_SIZE))
            image.save(options.folder / f"tv-{name}.png", optimize=True)
        _animate_spin(options.folder / "spin.gif")
        return
    for size in options.size or SIZES:
        width, height = map(int, size.split("x"))
        for name in options.scenes or scenes:
            image = _image(scenes[name].render((width, height), theme))
            image.save(options.folder / f"{size}-{name}.png", compress_level=1)


if __name__ == "__main__":
    main()
