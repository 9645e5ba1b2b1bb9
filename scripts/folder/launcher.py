"""What the built program runs: the game, or one of the game's child modules."""

import os
import runpy
import sys

from display.processes import RUN_MODULE


def main() -> None:
    _spare_the_systems_programs()
    if sys.argv[1:2] == [RUN_MODULE]:
        del sys.argv[:2]
        runpy.run_module(sys.argv[0], run_name="__main__")
        return
    try:
        runpy.run_module("display", run_name="__main__")
    except SystemExit as end:
        if end.code and _has_its_own_console():
            input("Press Enter to close.")
        raise


def _spare_the_systems_programs() -> None:
    """Mosquitto and the system's voice must load the system's libraries, not the folder's."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So our own children set theirs again.


def _has_its_own_console() -> bool:
    """After a double-click on Windows, the window goes with the program, and its error too."""
    if sys.platform != "win32":
        return False
    import ctypes

    sharers = ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_ulong * 2)(), 2)
    return bool(sharers == 1 and sys.stdin.isatty())


if __name__ == "__main__":
    main()
