"""Turns `--broker` into a running broker."""

import hashlib
import os
import secrets
import shutil
import socket
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from controller.endpoint import Endpoint
from display.server.network.children import Child
from engine.errors import SetupError

OWN_USER = "board"
USER_VARIABLE = "WHIRLING_DISK_BROKER_USER"
PASSWORD_VARIABLE = "WHIRLING_DISK_BROKER_PASSWORD"


class Broker:
    """Launches at once; `endpoint` and `name` are final after `wait_ready`."""

    def __init__(self, choice: str, on_warning: Callable[[str], None]) -> None:
        self.child: Child | None = None
        self._on_warning = on_warning
        self._may_fall_back = False
        if choice not in ("auto", "mosquitto", "embedded"):
            self.endpoint = shared_endpoint(choice)
            self.name = f"the broker at {self.endpoint}"
        elif choice == "embedded":
            self._launch_embedded()
        elif program := find_mosquitto():
            self._may_fall_back = choice == "auto"
            self._launch("Mosquitto", "mosquitto_child", program, str(mosquitto_config()))
        elif choice == "auto":
            self._launch_embedded("Mosquitto is not installed.")
        else:
            raise SetupError("Mosquitto is not installed. Install it, or use --broker embedded.")

    @property
    def is_shared(self) -> bool:
        return self.child is None

    def wait_ready(self) -> None:
        if self.child is None:
            return
        try:
            self.child.wait_ready()
        except SetupError as error:
            if not self._may_fall_back:
                raise
            self._may_fall_back = False
            self.child.stop()
            self._launch_embedded(str(error))
            self.wait_ready()

    def stop(self) -> None:
        if self.child:
            self.child.stop()

    def _launch_embedded(self, because: str = "") -> None:
        self._launch("the embedded broker", "embedded")
        if because:
            self.name += f", because {because.rstrip('.')}"

    def _launch(self, name: str, module: str, *arguments: str) -> None:
        """Every account on this machine can reach loopback, so the broker wants a login."""
        self.name = name
        password = secrets.token_hex(16)
        self.endpoint = Endpoint("mqtt", "127.0.0.1", free_port(), "", OWN_USER, password)
        self.child = Child(
            "The broker",
            f"{__package__}.{module}",
            [*arguments, str(self.endpoint.port)],
            on_warning=self._on_warning,
        )
        login = f"{OWN_USER} {password}" if module == "embedded" else _password_file_line(password)
        self.child.configure(login)


def _password_file_line(password: str) -> str:
    """Salted SHA-512, which every Mosquitto reads. `mosquitto_passwd -b` would show it to `ps`."""
    salt = secrets.token_bytes(12)
    digest = hashlib.sha512(password.encode() + salt).digest()
    return f"{OWN_USER}:$6${b64encode(salt).decode()}${b64encode(digest).decode()}"


def shared_endpoint(url: str) -> Endpoint:
    if not url.lower().startswith(("mqtt://", "mqtts://")):
        raise SetupError("--broker takes auto, mosquitto, embedded or mqtt[s]://HOST:PORT.")
    endpoint = Endpoint.parse(url)
    user = endpoint.user or os.environ.get(USER_VARIABLE) or None
    password = endpoint.password or os.environ.get(PASSWORD_VARIABLE) or None
    if password and not user:
        raise SetupError(f"The broker has a password but no user name. Set {USER_VARIABLE}.")
    return replace(endpoint, user=user, password=password)


def find_mosquitto() -> str | None:
    """Installers tend to put it off the PATH."""
    folders = [os.environ.get("PATH", ""), "/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin"]
    folders += [
        str(Path(os.environ[variable], "mosquitto"))
        for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)")
        if variable in os.environ
    ]
    return shutil.which("mosquitto", path=os.pathsep.join(filter(None, folders)))


def mosquitto_config() -> Path:
    """A wheel carries the file inside the package; a checkout has it at the top."""
    network = Path(__file__).parents[1]
    packaged = network / "mosquitto.conf"
    return packaged if packaged.exists() else network.parents[2] / "mosquitto.conf"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
