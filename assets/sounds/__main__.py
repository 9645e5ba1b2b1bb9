"""Writes the sounds that a folder lacks, and prints each one's name as soon as it is there."""

import os
import sys
from pathlib import Path

from assets.sounds.cues import SOUNDS, Music
from assets.sounds.music import render_music
from assets.sounds.scores import render


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)  # The board is starting up on the same cores, and matters more.
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name in SOUNDS:
        path = folder / f"{name}.wav"
        if not path.exists():
            draft = path.with_suffix(f".{os.getpid()}")
            draft.write_bytes(render_music(name) if isinstance(name, Music) else render(name))
            draft.replace(path)
        print(name, flush=True)


if __name__ == "__main__":
    main()
