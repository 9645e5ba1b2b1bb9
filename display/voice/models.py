"""Piper's voices on disk: where they are kept, which suits a language, and fetching one."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from engine.errors import SetupError
from engine.language.catalogue import Catalogue

_HUB = "https://huggingface.co"
_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(\w+)")
_CHUNK = 1 << 18


class Models:
    def __init__(self, data_dir: Path) -> None:
        self._usual = data_dir / "voices"
        self._choice = data_dir / "voice-folder.txt"

    @property
    def folder(self) -> Path:
        try:
            return Path(self._choice.read_text("utf-8").strip() or self._usual)
        except (OSError, UnicodeError):
            return self._usual

    def choose_folder(self, folder: Path) -> None:
        self._choice.parent.mkdir(parents=True, exist_ok=True)
        self._choice.write_text(str(folder.resolve()), "utf-8")

    def find(self, words: Catalogue) -> Path | None:
        """The voice for the language that was put in the folder last."""
        models = self.folder.glob(f"{words.locale.language}[_-]*.onnx")
        whole = [model for model in models if model.is_file() and Path(f"{model}.json").exists()]
        return max(whole, key=lambda model: model.stat().st_mtime, default=None)

    def fetch(self, name: str, progress: Callable[[float], None]) -> Path:
        """Fetches a voice such as en_US-ljspeech-medium. `progress` is told the share done."""
        model, remote = self.folder / f"{name}.onnx", voice_address(name)
        _download(f"{remote}/{name}.onnx.json", Path(f"{model}.json"), lambda _: None)
        _download(f"{remote}/{name}.onnx", model, progress)
        return model


def voice_address(name: str) -> str:
    """The voice's folder on the model hub, or on the mirror that HF_ENDPOINT names."""
    parts = _NAME.fullmatch(name)
    if not parts:
        raise SetupError(
            f"{name!r} is not the name of a Piper voice, such as en_US-ljspeech-medium."
        )
    locale, language, speaker, quality = parts.groups()
    hub = os.environ.get("HF_ENDPOINT", _HUB).rstrip("/")
    return f"{hub}/rhasspy/piper-voices/resolve/main/{language}/{locale}/{speaker}/{quality}"


def _download(url: str, path: Path, progress: Callable[[float], None]) -> None:
    # Imported here, to keep them out of the board's start.
    from http.client import HTTPException
    from urllib.request import urlopen

    draft = Path(f"{path}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with urlopen(url, timeout=30) as response, draft.open("wb") as file:
            size = int(response.headers.get("Content-Length", 0))
            while chunk := response.read(_CHUNK):
                file.write(chunk)
                progress(file.tell() / size if size else 0)
            if file.tell() < size:
                raise HTTPException("the connection closed early")
        draft.replace(path)
    except (OSError, HTTPException, ValueError) as error:
        if draft.exists():
            draft.unlink()
        raise SetupError(f"{path.name} could not be fetched: {error}") from error
