"""Real Caddy and nginx on loopback, set up by the recipes in docs/internet.md."""

import hashlib
import os
import re
import subprocess
from base64 import b64decode, b64encode
from collections.abc import Callable
from pathlib import Path

from display.server.network.broker.choice import free_port
from tests.support import needs
from tests.support.brokers import eventually, is_listening, tls_settings
from tests.support.paths import ROOT

# With these, Caddy asks nobody for a certificate, and installs none.
_CADDY_ALONE = """{
	admin off
	auto_https off
	skip_install_trust
	ocsp_stapling off
	servers {
		protocols h1 h2
	}
"""
_AROUND_A_SITE = """daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{ worker_connections 2048; }}
http {{
access_log access.log;
client_body_temp_path temp; proxy_temp_path temp;
fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
{site}
}}
"""


def recipe(page, language):
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


class Proxy:
    """Serves `url` from `board_port`, and `url`/hall from `hall_port`.

    Its certificate is `certificate`. `edit` changes the recipe.
    """

    def __init__(self, program: str, folder: Path, edit: Callable[[str], str] = str) -> None:
        self.port, self.board_port, self.hall_port = _three_ports()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = folder / "certificate.pem"
        self._folder, self._file = folder, folder / "proxy.conf"
        path = needs.program(program)
        tls_settings(folder)
        if program == "caddy":
            settings = self._for_caddy()
            self._command = [path, "run", "--adapter", "caddyfile", "--config", self._file]
        else:
            settings = self._for_nginx()
            self._command = [path, "-p", folder, "-e", "stderr", "-c", self._file]
        ports = {":8484": f":{self.board_port}", ":8485": f":{self.hall_port}"}
        self._file.write_text(edit(re.sub(r":848[45]\b", lambda port: ports[port[0]], settings)))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self._folder))
        with (self._folder / "proxy.log").open("ab") as log:
            self._process = subprocess.Popen(
                self._command, stdout=log, stderr=log, env=os.environ | homes
            )
        eventually(lambda: is_listening(self.port) or self._process.poll() is not None)
        assert self._process.poll() is None, self.logs
        return self

    def kill(self):
        self._process.kill()
        self._process.wait()

    @property
    def browser_flag(self) -> str:
        """Has Chromium trust this one certificate. Ignoring errors costs it a second handshake."""
        read = [needs.program("openssl"), "x509", "-pubkey", "-noout", "-in", self.certificate]
        public_key = b64decode(b"".join(subprocess.check_output(read).splitlines()[1:-1]))
        digest = b64encode(hashlib.sha256(public_key).digest()).decode()
        return f"--ignore-certificate-errors-spki-list={digest}"

    @property
    def logs(self):
        return "".join(path.read_text() for path in self._folder.glob("*.log"))

    def _for_caddy(self):
        site = f"{self.url} {{\n\tbind 127.0.0.1\n\ttls {self.certificate} {self._folder}/key.pem"
        settings = recipe("internet", "caddyfile").replace("games.example.org {", site)
        return _CADDY_ALONE + settings.removeprefix("{\n")

    def _for_nginx(self):
        site = recipe("internet", "nginx").replace("/etc/ssl/games", str(self._folder))
        return _AROUND_A_SITE.format(site=site.replace("443", f"127.0.0.1:{self.port}", 1))


def _three_ports():
    ports = set()
    while len(ports) < 3:
        ports.add(free_port())
    return ports
