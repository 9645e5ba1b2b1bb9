"""The voices that come with macOS, Windows and Linux."""

import base64
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from display.voice.speech.base import PIPES, TIMEOUT, KeptRunning, Speech, SpeechError
from engine.language.catalogue import Catalogue

_SAY_VOICE = re.compile(r"^(.+?)\s+([a-z]{2,3})[_-]\w+\s+#", re.MULTILINE)

# Speak(string) takes plain text; markup would need SpeakSsml.
_SAPI = """
$ErrorActionPreference = 'Stop'
Add-Type -AssemblyName System.Speech
$speech = New-Object System.Speech.Synthesis.SpeechSynthesizer
$voice = $speech.GetInstalledVoices() |
    Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq 'LANGUAGE' } |
    Select-Object -First 1
if (-not $voice) { exit 1 }
$speech.SelectVoice($voice.VoiceInfo.Name)
while ($null -ne ($line = [Console]::In.ReadLine())) {
    $sound = New-Object System.IO.MemoryStream
    $speech.SetOutputToWaveStream($sound)
    $speech.Speak([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($line)))
    $speech.SetOutputToNull()
    [Console]::Out.WriteLine([Convert]::ToBase64String($sound.ToArray()))
    [Console]::Out.Flush()
}
"""


def system_speech(words: Catalogue, platform: str = sys.platform) -> Speech | None:
    language = words.locale.language
    if platform == "darwin":
        return _say(language, words.say("voice.speaker.macos").splitlines())
    if platform == "win32":
        return _sapi(language)
    return _espeak(words.say("voice.speaker.espeak"))


class SpeechProgram:
    """A program that is run for each line, and writes to the file named by its last argument."""

    def __init__(self, name: str, command: Sequence[str]) -> None:
        self.name = name
        self._command = command

    def record(self, text: str) -> bytes:
        with tempfile.TemporaryDirectory(prefix="whirling-disk-") as folder:
            path = Path(folder, "line.wav")
            _run([*self._command, str(path)], text)
            if not path.exists():
                raise SpeechError("it made no sound")
            return path.read_bytes()

    def close(self) -> None:
        """Nothing stays running."""


def _espeak(voice: str) -> Speech | None:
    program = shutil.which("espeak-ng")
    if not program:
        return None
    return SpeechProgram(
        "eSpeak NG", [program, "-v", voice, "-s", "165", "-b", "1", "-z", "--stdin", "-w"]
    )


def _say(language: str, favourites: Sequence[str]) -> Speech | None:
    program = shutil.which("say")
    if not program:
        return None
    listed = _SAY_VOICE.findall(_run([program, "-v", "?"]))
    names = [name for name, spoken in listed if spoken == language]
    # The list is in alphabetical order, and starts with joke voices.
    liked = [name for favourite in favourites for name in names if name.startswith(favourite)]
    if not names:
        return None
    voice = (liked or names)[0]
    options = ["--file-format=WAVE", "--data-format=LEI16@22050", "-f", "-", "-o"]
    return SpeechProgram(voice, [program, "-v", voice, *options])


def _sapi(language: str) -> Speech | None:
    program = shutil.which("powershell")
    if not program:
        return None
    script = base64.b64encode(_SAPI.replace("LANGUAGE", language).encode("utf-16-le")).decode()
    command = [program, "-NoProfile", "-NonInteractive", "-InputFormat", "None"]
    command += ["-EncodedCommand", script]
    no_window = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    return KeptRunning(
        "Windows", lambda: subprocess.Popen(command, creationflags=no_window, **PIPES)
    )


def _run(command: Sequence[str], text: str = "") -> str:
    try:
        done = subprocess.run(command, input=text.encode(), capture_output=True, timeout=TIMEOUT)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SpeechError(str(error)) from error
    if done.returncode:
        raise SpeechError(done.stderr.decode(errors="replace").strip() or "it failed")
    return done.stdout.decode(errors="replace")
