"""Writes every sound to standard output as it is made, as a tar archive of WAV files."""

import io
import os
import sys
import tarfile

from assets.sounds.cues import Cue
from assets.sounds.scores import render


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)  # The board is starting up on the same cores, and matters more.
    with tarfile.open(fileobj=sys.stdout.buffer, mode="w|") as archive:
        for cue in Cue:
            sound = render(cue)
            entry = tarfile.TarInfo(f"{cue}.wav")
            entry.size = len(sound)
            archive.addfile(entry, io.BytesIO(sound))


if __name__ == "__main__":
    main()
