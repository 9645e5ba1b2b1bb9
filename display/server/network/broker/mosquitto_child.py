"""Runs Mosquitto, which cannot watch the board's pipe itself.

Its arguments are PROGRAM CONFIG PORT, and the line of its password file follows on standard input.
"""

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
    login = parent_pipe.hold(released.set).get(timeout=60)
    try:
        settings = Path(config).read_text(encoding="utf-8")
        # Mosquitto reads its files once, so they are gone before anything can orphan them.
        with tempfile.TemporaryDirectory(prefix="whirling-disk-") as folder:
            copy, passwords = Path(folder, "mosquitto.conf"), Path(folder, "passwords")
            passwords.touch(0o600)
            passwords.write_bytes(login)
            copy.write_text(_for_this_run(settings, port, passwords), "utf-8")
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


def _for_this_run(settings: str, port: str, passwords: Path) -> str:
    settings = re.sub(r"(?m)^listener \d+", f"listener {port}", settings)
    settings = re.sub(r"(?m)^allow_anonymous .*", "", settings)
    # Only root heeds `user`. Its Mosquitto would become an account that cannot read the file.
    return f"user root\n{settings}\nallow_anonymous false\npassword_file {passwords}\n"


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
