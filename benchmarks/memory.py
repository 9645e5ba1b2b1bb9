"""Whether memory stays flat while bots play 50 games on a 1080p TV."""

import psutil

from controller.session import Session
from tests.support.boards import RunningBoard
from tests.support.screens import virtual_screen

GAMES = 50
REPORTED = (1, 10, 20, 30, 40, 50)


def main() -> None:
    megabytes = {}
    with virtual_screen("1920x1080") as display:
        env = {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
        arguments = "--rules", "show", "--bots", 3, "--pace", 0.01
        with (
            RunningBoard(*arguments, headless=False, env=env) as board,
            Session.open(board.url) as host,
        ):
            processes = [psutil.Process(board.process.pid), *board.children()]
            host.ask("join", name="Ann")
            host.ask("stand")
            for game in range(1, GAMES + 1):
                assert host.ask("start", prompt=None)["ok"]
                host.wait_until(lambda: host.state["phase"] == "playing")
                host.wait_until(lambda: host.state["phase"] == "over", 300)
                host.poll(0)
                megabytes[game] = sum(process.memory_info().rss for process in processes) / 1e6
    print("| After game |", " | ".join(map(str, REPORTED)), "| 50 against 10 |")
    print("|---" * (len(REPORTED) + 2) + "|")
    sizes = " | ".join(f"{megabytes[game]:.0f}" for game in REPORTED)
    print(f"| All processes, MB | {sizes} | {megabytes[GAMES] / megabytes[10]:.2f} |")


if __name__ == "__main__":
    main()
