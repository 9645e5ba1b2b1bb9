"""Runs Piper with the model named on the command line, as `base.KeptRunning` expects."""

import base64
import io
import json
import sys
import wave
from pathlib import Path


def main() -> None:
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    model = sys.argv[1]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The other cores are for the room and the frames.
    options.enable_cpu_mem_arena = False  # It would keep what the longest line needed.
    voice = PiperVoice(
        session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())),
    )
    # Less variation than usual, which slurs a word as short as a letter.
    steady = SynthesisConfig(noise_scale=0.4, noise_w_scale=0.3, volume=0.95)
    for request in sys.stdin.buffer:
        sound = io.BytesIO()
        with wave.open(sound, "wb") as writer:
            voice.synthesize_wav(base64.b64decode(request).decode(), writer, steady)
        sys.stdout.buffer.write(base64.b64encode(sound.getvalue()) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
