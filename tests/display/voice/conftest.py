import pytest

PIPER = """
class PiperConfig:
    from_dict = dict

SynthesisConfig = dict

class PiperVoice(dict):
    def synthesize_wav(self, text, writer, config):
        writer.setparams((1, 1, 8000, 0, "NONE", ""))
        writer.writeframes(text.encode())
"""
ONNXRUNTIME = """
class SessionOptions: ...

def InferenceSession(model, options, providers): ...
"""


@pytest.fixture
def fake_piper(tmp_path, monkeypatch):
    """Its sound is its text."""
    folder = tmp_path / "packages"
    folder.mkdir()
    (folder / "piper.py").write_text(PIPER)
    (folder / "onnxruntime.py").write_text(ONNXRUNTIME)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    monkeypatch.syspath_prepend(folder)
