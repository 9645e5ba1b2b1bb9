"""What the owner has in the data folder."""

from collections.abc import Collection
from pathlib import Path

from display.server.events.shelf import EventShelf
from display.server.kiosk.high_scores import HighScores
from display.server.owner.downloads import Downloads
from display.server.owner.uploads import Uploads
from display.server.saving.files import remove_drafts
from display.server.saving.results import ResultFiles


class Belongings:
    def __init__(self, folder: Path, other_packs: Collection[str]) -> None:
        self.events = EventShelf(folder, other_packs)
        self.photo_path = self.events.photo_path
        self.results = ResultFiles(folder)
        self.high_scores = HighScores(folder)
        self.uploads = Uploads()
        self.downloads = Downloads()
        remove_drafts(folder)
        self.events.tidy_up()
        self.results.remove_drafts()
