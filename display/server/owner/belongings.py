"""What the owner has in the data folder."""

from collections.abc import Collection
from pathlib import Path

from display.server.kiosk.high_scores import HighScores
from display.server.owner.lists import Lists
from display.server.owner.title_picture import TitlePicture
from display.server.owner.uploads import Uploads
from display.server.saving.files import remove_drafts
from display.server.saving.results import ResultFiles


class Belongings:
    def __init__(self, folder: Path, other_packs: Collection[str]) -> None:
        self._folder = folder
        self.lists = Lists(folder, other_packs)
        self.picture = TitlePicture(folder)
        self.results = ResultFiles(folder)
        self.high_scores = HighScores(folder)
        self.uploads = Uploads()
        remove_drafts(folder)
        self.lists.remove_drafts()
        self.results.remove_drafts()

    def photo_path(self, name: str) -> Path | None:
        return next(self._folder.glob(f"events/*/photos/{name}"), None)
