"""A real board that plays puzzles with a photo and a story."""

from dataclasses import replace
from http.client import HTTPConnection

from display.server.photos.preparing import prepare
from display.server.saving.files import write_whole
from engine.words.puzzle import make_puzzle
from tests.display.server.owner.hosted import Hosted

PHRASE, STORY = "THE NIGHT BUS", "They met on it, <b>twice</b>."


class Showing(Hosted):
    def __init__(self, folder):
        super().__init__(folder, "--rules", "classic", "--rounds", "1", "--pace", "0")
        self._folder = folder

    def offer(self, original, **fields):
        photo = prepare(original)
        self.path = self._folder / "events" / ("5" * 16) / "photos" / photo.name
        write_whole(self.path, photo.data)
        puzzle = replace(make_puzzle(PHRASE, "How we met", story=STORY), photo=photo.name, **fields)
        self.server.runner.post(lambda room, _: room.add_pack("Shower", [puzzle])).result()
        return photo

    def ask_for(self, address):
        """Its response may be read later, so that several can wait at once."""
        connection = HTTPConnection("127.0.0.1", self.server.network.port)
        self.callback(connection.close)
        connection.request("GET", f"/{address}")
        return connection

    def fetch(self, address):
        response = self.ask_for(address).getresponse()
        return response.status, response.read()
