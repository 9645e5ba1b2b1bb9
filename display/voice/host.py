"""The spoken host as the TV uses it. Every method returns at once."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from display.voice.download import Download
from display.voice.line import SpokenLine, Utterance
from display.voice.models import Models
from display.voice.recorder import Recorder, Speakers, speakers
from display.voice.remark import on_the_tv
from display.voice.schedule import Schedule
from display.voice.script import Script
from display.voice.speech import piper
from engine.language.text import Text, t
from engine.protocol.picture import Picture

_TROUBLE_SECONDS = 8
"""How long the TV explains a failure to read the board aloud, when the voice is off."""
_FAILED_DOWNLOAD_SECONDS = 20
"""How long the menu explains a failed download, unless the voice is switched on or off first."""


class Clip(Protocol):
    def get_length(self) -> float: ...


class Loudspeaker(Protocol):
    def decode(self, wav: bytes) -> Clip:
        """Called on the recorder's thread."""

    def speak(self, clip: Clip | None) -> None:
        """Ends whatever is being said."""


class SpokenHost:
    def __init__(
        self,
        output: Loudspeaker,
        data_dir: Path | None = None,
        fetched: Callable[[], None] = lambda: None,
        programs: Speakers | None = None,
    ) -> None:
        """`fetched` is called from `follow` when a voice has arrived."""
        self._output = output
        self._models = Models(data_dir) if data_dir else None
        self._fetched = fetched
        self._programs = programs or partial(speakers, self._models)
        self._recorder = Recorder(self._programs, output.decode)
        self._picture: Picture | None = None
        self._script = Script(Picture().words, random.getrandbits(32))
        self._schedule = Schedule()
        self._on = self._reading = False
        self._audible = True
        self._download: Download | None = None
        self._last_downloading = 0.0
        self._now = 0.0
        self._asked_to_read = float("-inf")

    @property
    def saying(self) -> SpokenLine | None:
        return self._schedule.current

    @property
    def status(self) -> Text:
        """Who speaks, or why nobody does."""
        if self._download:
            return self._download.status
        if not self._on and not self.trouble:
            return t("voice.status.off")
        if not self._audible:
            return t("voice.status.no_sound")
        return self._recorder.statuses.get(self._language, t("voice.status.starting"))

    @property
    def trouble(self) -> Text | None:
        """Why the voice is silent, while it is wanted."""
        wanted = self._on or self._now < self._asked_to_read + _TROUBLE_SECONDS
        if wanted and self._language in self._recorder.silent:
            return self._recorder.statuses[self._language]
        return None

    @property
    def can_fetch(self) -> bool:
        if self._models is None or self._downloading or not piper.is_installed():
            return False
        return self._models.find(self._script.wording.words) is None

    def follow(self, picture: Picture, now: float, on: bool, audible: bool = True) -> None:
        """Call it after each frame, and at least twenty times a second."""
        if self._download and self._download.arrived:
            self._use_fetched_voice()
            on = True
        first = self._picture is None
        before, self._picture, self._now = self._picture or picture, picture, now
        said = self.saying
        switched, self._on, self._audible = on != self._on, on, audible
        if self._downloading:
            self._last_downloading = now
        elif switched or now > self._last_downloading + _FAILED_DOWNLOAD_SECONDS:
            self._download = None
        if switched or not audible:
            self._schedule.clear()
        if picture is not before or switched or first:
            self._write_lines(before, picture, greet=switched)
        self._schedule.advance(picture.view, now, self._seconds)
        if self.saying is not said:
            self._output.speak(self._recorder.clip(self.saying.utterance) if self.saying else None)
        self._reading = self._reading and bool(self.saying or self._schedule.waiting)

    def greet(self) -> None:
        """A few words, to judge the volume by."""
        if self._on and self._picture and not (self.saying or self._schedule.waiting):
            self._add([self._script.greeting(self._picture, self._now)])

    def read_board(self) -> None:
        """Also when the voice is off. Asked again while it reads, it stops."""
        self._schedule.clear()
        self._output.speak(None)
        self._reading, self._asked_to_read = not self._reading, self._now
        if self._reading and self._picture:
            self._add(self._script.reading(self._picture, self._now))

    def fetch(self) -> None:
        if self._models and not self._downloading:
            name = self._script.wording.words.say("voice.speaker.piper")
            self._download, self._last_downloading = Download(self._models, name), self._now

    def close(self) -> None:
        self._recorder.close()

    @property
    def _language(self) -> str:
        return self._script.wording.words.code

    @property
    def _downloading(self) -> bool:
        return self._download is not None and not self._download.failed

    def _write_lines(self, before: Picture, picture: Picture, greet: bool) -> None:
        self._script.use(picture, self._recorder.silent)
        if self._reading and picture.view.board != before.view.board:
            self._schedule.clear()
        self._schedule.keep_to(on_the_tv(picture))
        if self._on:
            hello = [self._script.greeting(picture, self._now)] if greet else []
            self._add(hello + self._script.between(before, picture, self._now))

    def _add(self, lines: list[SpokenLine]) -> None:
        if not self._audible:
            return
        self._schedule.add(lines)
        likely = self._script.likely(self._picture) if self._on and self._picture else []
        self._recorder.want([line.utterance for line in self._schedule.waiting] + likely)

    def _seconds(self, utterance: Utterance) -> float | None:
        if not self._recorder.has_tried(utterance):
            return None
        clip = self._recorder.clip(utterance)
        return clip.get_length() if clip else 0

    def _use_fetched_voice(self) -> None:
        self._recorder.close()
        self._recorder = Recorder(self._programs, self._output.decode)
        self._download, self._on = None, False
        self._fetched()
