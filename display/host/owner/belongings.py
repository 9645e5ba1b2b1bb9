"""What the owner has in the data folder."""

from collections.abc import Collection
from pathlib import Path

from display.host.kiosk.high_scores import HighScores
from display.host.owner.lists import Lists
from display.host.owner.title_picture import TitlePicture
from display.host.owner.uploads import Uploads
from display.host.saving.results import Results


class Belongings:
    def __init__(self, folder: Path, other_packs: Collection[str]) -> None:
        self.lists = Lists(folder, other_packs)
        self.picture = TitlePicture(folder)
        self.results = Results(folder)
        self.high_scores = HighScores(folder)
        self.uploads = Uploads()
