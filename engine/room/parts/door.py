"""How guests reach the room from other networks. The server opens and closes the way itself."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from engine.room.parts.saving import Unsaved

_KEY_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None can be mistaken for another."""
_KEY_LENGTH = 10
_FORMER_KEYS = 8
TRIES_AT_A_RETURN_CODE = 5


class Door(Struct):
    key: str = ""
    """What a public link has to carry."""
    former_keys: tuple[str, ...] = ()
    """These still let in those who are in. The empty one stands for having come by Wi-Fi."""
    host_wants_tunnel: bool = False
    command_line_wants_tunnel: Unsaved[bool] = False
    has_agreed: bool = False
    """Whether the host has been told whose computers the tunnel passes through."""
    address: str = ""
    """The latest public link, less its room and key."""
    stranded: frozenset[str] = frozenset()
    """Guests who have not been back since the public address changed."""
    wrong_codes: Mapping[str, int] = {}
    """How many wrong return codes have been given in each of their names."""
    link: Unsaved[str] = ""
    link_is_public: Unsaved[bool] = False

    @property
    def tunnel(self) -> bool:
        return self.host_wants_tunnel or self.command_line_wants_tunnel

    @property
    def is_public(self) -> bool:
        return self.tunnel or self.link_is_public

    def change_key(self, secret_below: Callable[[int], int]) -> None:
        if self.key:
            self.retire(self.key)
        places = (secret_below(len(_KEY_CHARACTERS)) for _ in range(_KEY_LENGTH))
        self.key = "".join(_KEY_CHARACTERS[place] for place in places)

    def retire(self, key: str) -> None:
        self.former_keys = tuple(dict.fromkeys((key, *self.former_keys)))[:_FORMER_KEYS]

    def want_tunnel(self, wanted: bool) -> None:
        self.host_wants_tunnel, self.command_line_wants_tunnel = wanted, False
        self.has_agreed = self.has_agreed or wanted

    def note_launch(self, public: bool, tunnel: bool) -> None:
        self.link_is_public, self.command_line_wants_tunnel = public and not tunnel, tunnel
        self.host_wants_tunnel = self.host_wants_tunnel and not public and not tunnel

    def set_link(self, link: str, is_public: bool) -> None:
        self.link, self.link_is_public = link, is_public
        if link:
            self.address = link.rpartition("/")[0] if is_public else ""

    def strand(self, guests: frozenset[str]) -> None:
        self.stranded, self.wrong_codes = guests, {}

    def note_back(self, guest: str) -> None:
        self.stranded -= {guest}

    def takes_code_for(self, guest: str) -> bool:
        return guest in self.stranded and self.wrong_codes.get(guest, 0) < TRIES_AT_A_RETURN_CODE

    def note_wrong_code(self, guest: str) -> None:
        self.wrong_codes = {**self.wrong_codes, guest: self.wrong_codes.get(guest, 0) + 1}
