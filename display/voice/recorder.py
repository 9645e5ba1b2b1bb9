"""Records lines on a thread of its own, with the best speech program that works."""

import logging
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from display.voice.line import Utterance, trial
from display.voice.models import Models
from display.voice.speech import piper
from display.voice.speech.base import Speech, SpeechError
from display.voice.speech.system import system_speech
from engine.language.bundled import catalogue
from engine.language.text import Text, t

_log = logging.getLogger(__name__)
_Clip = TypeVar("_Clip")
_CLIPS_KEPT = 80
"""An alphabet, and the lines that come up most: about 12 MB."""

Speakers = Callable[[str], Iterator[Speech]]
"""The programs that may speak a language, best first."""


def speakers(models: Models | None, language: str) -> Iterator[Speech]:
    words = catalogue(language)
    if models and piper.is_installed() and (model := models.find(words)):
        yield piper.piper_speech(model)
    if speech := system_speech(words):
        yield speech


class Recorder(Generic[_Clip]):
    """`decode` makes a WAV file playable, or raises `ValueError`."""

    def __init__(self, speakers: Speakers, decode: Callable[[bytes], _Clip]) -> None:
        self._speakers = speakers
        self._decode = decode
        self._clips: dict[Utterance, _Clip | None] = {}
        self._wanted: list[Utterance] = []
        self._changed = threading.Condition()
        self._decoding = threading.Lock()
        """A lock of its own, so that a frame never waits for a clip to be decoded."""
        self._closed = False
        self._thread: threading.Thread | None = None
        self._chosen: dict[str, tuple[Speech | None, Iterator[Speech]]] = {}
        self.statuses: dict[str, Text] = {}
        """For each language tried, who speaks it or why nobody does."""
        self.silent: set[str] = set()

    def want(self, utterances: Sequence[Utterance]) -> None:
        """Replaces what is to be recorded. The most urgent comes first."""
        with self._changed:
            for utterance in self._clips.keys() & utterances:
                self._clips[utterance] = self._clips.pop(utterance)
            self._wanted = [wanted for wanted in utterances if wanted not in self._clips]
            self._changed.notify()
        if self._wanted and not self._thread:
            self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
            self._thread.start()

    def has_tried(self, utterance: Utterance) -> bool:
        return utterance in self._clips

    def clip(self, utterance: Utterance) -> _Clip | None:
        return self._clips.get(utterance)

    def close(self) -> None:
        """Nothing is decoded after this returns."""
        with self._decoding, self._changed:
            self._closed = True
            self._clips.clear()
            self._changed.notify()
        self._close_programs()

    def _close_programs(self) -> None:
        for speech, _ in list(self._chosen.values()):
            if speech:
                speech.close()

    def _work(self) -> None:
        while utterance := self._next():
            if utterance not in self._clips:
                self._record(utterance)
                with self._changed:
                    self._clips.setdefault(utterance, None)
                    while len(self._clips) > _CLIPS_KEPT:
                        del self._clips[next(iter(self._clips))]
        self._close_programs()

    def _next(self) -> Utterance | None:
        with self._changed:
            self._changed.wait_for(lambda: self._wanted or self._closed)
            return None if self._closed else self._wanted.pop(0)

    def _record(self, utterance: Utterance) -> None:
        language = utterance.language
        if language not in self._chosen:
            self._choose(language, self._speakers(language), _no_voice())
        while (speech := self._chosen[language][0]) and not self._closed:
            # The trial tells a broken program from an odd name.
            if self._attempt(speech, utterance) or self._attempt(speech, trial(language)):
                self.statuses[language] = t("voice.status.speaking", name=speech.name)
                return
            speech.close()
            failed = t("voice.status.failed", name=speech.name)
            self._choose(language, self._chosen[language][1], failed)

    def _attempt(self, speech: Speech, utterance: Utterance) -> bool:
        if self._closed:
            return True
        try:
            sound = speech.record(utterance.text)
            with self._decoding:
                clip = None if self._closed else self._decode(sound)
                with self._changed:
                    self._clips[utterance] = clip
        except (SpeechError, ValueError, OSError) as error:
            if not self._closed:
                _log.warning("The voice %s could not say a line: %s", speech.name, error)
            return False
        return True

    def _choose(self, language: str, rest: Iterator[Speech], otherwise: Text) -> None:
        try:
            speech = next(rest, None)
        except (SpeechError, OSError) as error:
            _log.warning("The voices could not be listed: %s", error)
            speech = None
        self._chosen[language] = speech, rest
        if speech is None:
            self.statuses[language] = otherwise
            self.silent.add(language)
            _log.warning("%s", catalogue().render(otherwise))


def _no_voice() -> Text:
    has_own = sys.platform in ("darwin", "win32")
    return t("voice.status.none") if has_own else t("voice.status.none_linux")
