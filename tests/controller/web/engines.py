"""WebKit and Firefox behind the few WebDriver commands that a game needs."""

import json
import os
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress

import psutil

from display.server.network.broker.choice import free_port
from tests.support import needs
from tests.support.boards import wait_for
from tests.support.screens import virtual_screen

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
NOTICE_SECONDS = 0.55
"""The page ignores a tap on a button that is newer than this."""
FIREFOX = {
    "marionette.port": 0,
    # With no DNS, it reaches nothing but the board.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    # The rest spare it processes and start-up work that no page needs.
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "network.process.enabled": False,
    "media.rdd-process.enabled": False,
    "extensions.webextensions.remote": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "browser.startup.page": 0,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.tabs.remote.separatePrivilegedContentProcess": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "layout.frame_rate": 10,
}


class DriverError(Exception):
    """Holds the driver's answer."""


def _settled(attempt):
    """The first true result. An attempt is void if the page redrew its element meanwhile."""

    def once():
        try:
            return attempt()
        except DriverError as error:
            if error.args[0]["error"] != "stale element reference":
                raise

    return wait_for(once)


class Engine:
    """`command(path, name, **fields)` takes a command's WebDriver path and its Marionette name."""

    def __init__(self, command):
        self._command = command

    def visit(self, url):
        self._command("url", "Navigate", url=url)

    def run(self, script):
        return self._command("execute/sync", "ExecuteScript", script=script, args=[])

    def find(self, xpath):
        found = _settled(
            lambda: self._command("elements", "FindElements", using="xpath", value=xpath)
        )
        return found[0][ELEMENT]

    def tap(self, name, pause=NOTICE_SECONDS):
        def click():
            button = self.find(f"//button[(.='{name}' or @aria-label='{name}') and not(@disabled)]")
            time.sleep(pause)
            self._command(f"element/{button}/click", "ElementClick", id=button)
            return True

        _settled(click)

    def type(self, text):
        field = self.find("//input")
        self._command(f"element/{field}/value", "ElementSendKeys", id=field, text=text)


@contextmanager
def _running(command, **options):
    process = psutil.Popen(command, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            for each in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    each.terminate()
        process.communicate()


def _listening_port(process):
    listeners = [each for each in process.net_connections() if each.status == psutil.CONN_LISTEN]
    return listeners and listeners[0].laddr.port


@contextmanager
def webkit(folder):
    driver = needs.program("WebKitWebDriver")
    port = free_port()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def post(path, **fields):
        url = f"http://127.0.0.1:{port}/{path}"
        try:
            with opener.open(url, json.dumps(fields).encode(), timeout=60) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as error:
            raise DriverError(json.load(error)["value"]) from None

    with virtual_screen("1280x1024") as display:
        env = {"DISPLAY": display, "HOME": str(folder), "PATH": os.environ["PATH"]}
        # With no graphics card, compositing would be emulated at great cost.
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
        with _running([driver, f"--port={port}"], env=env) as process:
            wait_for(lambda: _listening_port(process))
            session = post("session", capabilities={})["sessionId"]
            yield Engine(lambda path, _, **fields: post(f"session/{session}/{path}", **fields))


@contextmanager
def firefox(folder):
    program = needs.program("firefox-esr", "firefox")
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX.items()]
    (folder / "user.js").write_text("".join(lines), encoding="utf-8")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", str(folder)]
    env = {"HOME": str(folder), "PATH": os.environ["PATH"]}
    with _running(command, env=env, stdout=subprocess.DEVNULL) as process:
        port = wait_for(lambda: _listening_port(process), 60)
        with socket.create_connection(("127.0.0.1", port), 60) as link, link.makefile("rb") as file:

            def read():
                return json.loads(
                    file.read(int(b"".join(iter(lambda: file.read(1) or b":", b":"))))
                )

            def send(_, name, **fields):
                message = json.dumps([0, 1, f"WebDriver:{name}", fields]).encode()
                link.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = read()
                if error:
                    raise DriverError(error)
                return result.get("value") if isinstance(result, dict) else result

            read()
            send("", "NewSession")
            yield Engine(send)
