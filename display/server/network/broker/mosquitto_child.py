"""Runs Mosquitto, which cannot watch the board's pipe itself. Arguments: PROGRAM CONFIG PORT."""

import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from pathlib import Path

from display.server.network import parent_pipe


def main(program: str, config: str, port: str) -> None:
    released = threading.Event()
    parent_pipe.hold(released.set)
    try:
        settings = Path(config).read_text(encoding="utf-8")
        # Mosquitto reads its file once, so the copy is gone before anything can orphan it.
        with tempfile.TemporaryDirectory(prefix="whirling-disk-") as folder:
            copy = Path(folder, "mosquitto.conf")
            copy.write_text(re.sub(r"(?m)^listener \d+", f"listener {port}", settings), "utf-8")
            mosquitto = subprocess.Popen(
                [program, "-c", str(copy)], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
            parent_pipe.report("pid", mosquitto.pid)
            threading.Thread(target=_kill_when, args=[released, mosquitto], daemon=True).start()
            if _wait_until_listening(mosquitto, int(port)):
                parent_pipe.report("ready")
    except OSError as error:
        parent_pipe.fail(f"Mosquitto failed to start ({error}).")
    assert mosquitto.stdout
    last_words = b"".join(deque(mosquitto.stdout, maxlen=1)).decode(errors="replace").strip()
    status = mosquitto.wait()
    reason = re.sub(r"^\d+: ", "", last_words).rstrip(".") or f"exit status {status}"
    parent_pipe.fail(f"Mosquitto failed to start ({reason}).")


def _kill_when(released: threading.Event, mosquitto: subprocess.Popen[bytes]) -> None:
    released.wait()
    mosquitto.kill()  # It has nothing to save.


def _wait_until_listening(mosquitto: subprocess.Popen[bytes], port: int) -> bool:
    while mosquitto.poll() is None:
        try:
            socket.create_connection(("127.0.0.1", port), timeout=0.05).close()
        except OSError:
            time.sleep(0.005)
        else:
            return True
    return False


if __name__ == "__main__":
    main(*sys.argv[1:])
