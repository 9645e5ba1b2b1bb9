"""Which clients the gateway reports as connected, whether or not they are guests yet."""

from engine.room.parts.changes import changed_keys
from engine.room.parts.state import RoomState

_MOST_LINKS = 2000


class Links:
    def __init__(self) -> None:
        self._connected: dict[str, bool] = {}

    @property
    def connected(self) -> list[str]:
        return [client for client, is_up in self._connected.items() if is_up]

    def note(self, client: str, connected: bool) -> None:
        self._connected.pop(client, None)
        self._connected[client] = connected
        if len(self._connected) > _MOST_LINKS:
            del self._connected[next(old for old, is_up in self._connected.items() if not is_up)]

    def heard_from(self, room: RoomState, client: str) -> None:
        """A command shows that its sender is there, unless the gateway has since seen them drop."""
        if guest := room.guests.with_client(client):
            if guest.direct and client in self._connected:
                room.roster.change(guest, direct=False)
            room.roster.note_connected(guest, self._connected.get(client, True), room.now)

    def meet_new_clients(self, room: RoomState, before: RoomState) -> None:
        """A guest has a new client on joining, and when a claim is granted."""
        for guest_id in changed_keys(before.guests.by_id, room.guests.by_id):
            new, old = room.guests.get(guest_id), before.guests.get(guest_id)
            if new and new.client and (old is None or old.client != new.client):
                self.heard_from(room, new.client)
