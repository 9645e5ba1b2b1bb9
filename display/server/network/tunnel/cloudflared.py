"""Finding cloudflared, or saying how to get it, and asking it for a quick tunnel."""

import os
import platform
import shutil
import sys
from pathlib import Path

from engine.language.text import Text, t

MOST_REQUESTS = 200
"""A quick tunnel carries this many at once, and each phone holds one open."""

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "armhf", "i686": "386"}


def find() -> str | None:
    """A board that was started from the desktop, or before the install, has a shorter PATH."""
    folders = [os.environ.get("PATH", ""), "/usr/local/bin", "/opt/homebrew/bin"]
    folders += [
        str(Path(os.environ[variable], folder))
        for variable, folder in [
            ("PROGRAMFILES", "cloudflared"),
            ("PROGRAMFILES(X86)", "cloudflared"),
            ("LOCALAPPDATA", "Microsoft/WinGet/Links"),
        ]
        if variable in os.environ
    ]
    return shutil.which("cloudflared", path=os.pathsep.join(filter(None, folders)))


def quick_tunnel(program: str, gateway_url: str) -> list[str]:
    """A settings file of the host's own would stop it working, and an update would restart it."""
    return [program, "tunnel", "--no-autoupdate", "--config", os.devnull, "--url", gateway_url]


def how_to_get(system: str = sys.platform, processor: str = platform.machine()) -> list[Text]:
    if system == "win32":
        return [t("internet.run_in_powershell", command="winget install Cloudflare.cloudflared")]
    if system == "darwin":
        if shutil.which("brew", path="/opt/homebrew/bin:/usr/local/bin"):
            return [t("internet.run_in_terminal", command="brew install cloudflared")]
        file = f"cloudflared-{'arm64' if processor == 'arm64' else 'amd64'}.pkg"
        return [t("internet.download_and_open", url=f"{_DOWNLOADS}/{file}")]
    file = f"cloudflared-linux-{_PROCESSORS.get(processor, 'amd64')}"
    install = f"sudo install {file} /usr/local/bin/cloudflared"
    return [
        t("internet.download", url=f"{_DOWNLOADS}/{file}"),
        t("internet.run_in_that_folder", command=install),
    ]
