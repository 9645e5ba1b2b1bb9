"""The room, as its host drives it: tell it what happened and when, then `drain` what to do.

The caller must save `Outbox.changes` before it publishes anything from the same outbox. That is
what makes an acknowledged move survive a crash, and a spin impossible to re-roll.
"""

import copy
import logging
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from engine.errors import RefusedError
from engine.language.text import Text, t
from engine.protocol.command import Command
from engine.protocol.picture import Picture
from engine.protocol.question import Question
from engine.protocol.view import View
from engine.room import gate
from engine.room.flow import opening, rounds, saved_events, settings
from engine.room.flow.insiders import note_list_read
from engine.room.flow.lobby import back_to_lobby
from engine.room.links import Links
from engine.room.parts.access import INVITE_SECONDS
from engine.room.parts.door import Door
from engine.room.parts.replies import Replies, Reply, fingerprint
from engine.room.parts.results import Results
from engine.room.parts.state import RoomState
from engine.room.parts.table import Pause
from engine.room.private_messages import Message, PrivateMessages
from engine.room.publisher import Publisher
from engine.room.save import Changes, Save
from engine.room.saved_event import SavedEvent
from engine.room.sender import Roles, roles_in
from engine.room.setup import Setup
from engine.room.timers import bots, schedule
from engine.room.views.picture import picture
from engine.words.puzzle import Puzzle

log = logging.getLogger(__name__)


@dataclass
class Outbox:
    changes: Changes
    states: Sequence[View]
    replies: list[Message]
    questions: list[Question]
    """For the bots. Give each answer to `Room.advise`."""


class Room:
    def __init__(self, setup: Setup, now: float, saved: Mapping[str, bytes] | None = None) -> None:
        """Raises `DamagedError` if `saved` does not make a room."""
        self._replies = Replies(lambda client: self._state.guests.with_client(client))
        self._save = Save(self._replies)
        self._state, rev = self._save.open(setup, now, saved or {})
        self._publisher = Publisher(View(rev=rev))
        self._private, self._links = PrivateMessages(), Links()
        self._unsent_replies: list[Message] = []
        self._settled: RoomState | None = None
        self._roles: Roles | None = None
        """Those of the settled room, once they have been needed."""
        self._has_new_sheets = False
        self._alarm_at = math.inf
        room = self._state
        is_for_another_event = opening.is_for_another_event(room)
        opening.open_up(room)
        self._settle()
        if is_for_another_event:
            self.start_new_party()
        self._publisher.publish(room)

    @property
    def view(self) -> View:
        """The latest public state."""
        return self._publisher.view

    def receive(self, client: str, payload: bytes, now: float) -> None:
        """A message from the client's `in` topic."""
        self.tick(now)
        room, command = self._state, Command({})
        try:
            command = Command.parse(payload)
            if command.fields.get("type") in ("pong", "away"):
                self._signal(client, command)
                return
            command_id = command.text("id")
        except RefusedError as refusal:
            self._reply(client, command.echoed_id, Reply(0, 0, None, refusal.code, refusal.text))
            return
        self._links.heard_from(room, client)
        self._settle()
        key = fingerprint(command_id)
        reply = self._replies.recall(client, key) or self._obey(client, command)
        self._replies.remember(client, key, reply)
        self._reply(client, command_id, reply)
        if command.fields.get("type") in ("join", "claim"):
            self._private.tell_again(client)
            self._publisher.renew_timer()

    def operate(self, command: Mapping[str, object], now: float) -> str | None:
        """A command from the TV's keyboard. Gives the reason if it is refused."""
        self.tick(now)
        self._settle()
        outcome = self._attempt(partial(gate.from_keyboard, self._state, Command(command)))
        return self._state.words.render(outcome.text) if isinstance(outcome, RefusedError) else None

    def connection(self, client: str, connected: bool, now: float) -> None:
        """The gateway reports that a client has come or gone."""
        self.tick(now)
        self._links.note(client, connected)
        self._links.heard_from(self._state, client)
        if connected and (guest := self._state.guests.with_client(client)):
            self._state.door.note_back(guest.id)
        self._settle()

    def advise(self, question: Question, answer: Mapping[str, object] | None, now: float) -> None:
        self.tick(now)
        bots.hear(self._state, question, answer)
        self._settle()

    def add_pack(self, name: str, puzzles: Sequence[Puzzle]) -> None:
        """Offers a pack that is saved with the room, and chooses it for the next game."""
        if self.event and self._state.is_free:
            saved_events.open_event(self._state, None)
        self._state.library.add_pack(name, puzzles, kept=True)
        settings.play_only(self._state, name)
        self._settle()

    @property
    def event(self) -> SavedEvent | None:
        """The saved event that is open."""
        return self._state.event

    @property
    def events(self) -> Mapping[str, SavedEvent]:
        """By id; a new object whenever one changes. The caller is to keep their set-ups."""
        return self._state.library.events

    def shelve(self, event: SavedEvent, puzzles: Sequence[Puzzle] = ()) -> None:
        """Offers a new event, or takes in a new name, picture or list for one."""
        saved_events.shelve(self._state, event, puzzles)
        self._settle()

    def unshelve(self, event_id: str) -> None:
        if event := self.events.get(event_id):
            saved_events.unshelve(self._state, event)
            self._settle()

    def play_some(self, event_id: str | None, pack: str, puzzles: Sequence[Puzzle]) -> bool:
        """Sets up a round on each puzzle, as part of the event. False if a game is in the way."""
        if is_free := self._state.is_free:
            saved_events.play_some(self._state, self.events.get(event_id or ""), pack, puzzles)
            self._settle()
        return is_free

    def is_owner(self, client: str) -> bool:
        return client in self._state.access.owners

    def one_time_key(self) -> str:
        """For a link that other programs on the laptop may see, such as a browser's argument."""
        room = self._state
        key = f"{room.setup.secret_below(2**128):032x}"
        room.access.set_one_time_key((key, room.now + INVITE_SECONDS))
        return key

    def announce(self, notice: Text | str) -> None:
        self._state.bulletin.announce(notice)
        self._settle()

    def tell_guest(self, name: str, news: Text) -> None:
        if guest := self._state.guests.named(name):
            self._state.roster.tell(guest, news)
            self._settle()

    def show_list(self, client: str, name: str) -> None:
        """An owner has been sent the phrases of a pack."""
        note_list_read(self._state, client, name)
        self._settle()

    def close_party(self) -> None:
        """Records an unfinished game and sends everyone away. The set-up stays for next time."""
        self._put_game_away()
        self._become(opening.next_party(self._state))

    def start_new_party(self, is_another_day: bool = False) -> None:
        """For a room that has just been opened, whose last party is over.

        On another day, an event that has been played is put away, and one that is waiting is not.
        """
        self._put_game_away()
        fresh = opening.next_party(self._state)
        if is_another_day and fresh.options.event_played:
            saved_events.open_event(fresh, None)
        opening.open_up(fresh)
        self._become(fresh)

    def start_afresh(self) -> None:
        """Records an unfinished game, and forgets everything but which puzzles were played."""
        room = self._state
        self._put_game_away()
        fresh = opening.new_room(room.setup, room.now, room.library.played)
        fresh = replace(fresh, results=Results(recorded=room.results.recorded))
        opening.open_up(fresh)
        self._become(fresh)

    @property
    def door(self) -> Door:
        """A copy, for the server to follow."""
        return copy.copy(self._state.door)

    @property
    def clients(self) -> frozenset[str]:
        """Those of the guests and the owners."""
        guests = (guest.client for guest in self._state.guests if guest.client)
        return frozenset((*guests, *self._state.access.owners))

    @property
    def connected(self) -> list[str]:
        """The clients that the gateway has reported, whether or not they are guests."""
        return self._links.connected

    def set_link(self, url: str, public: bool) -> None:
        self._state.door.set_link(url, public)
        self._settle()

    def set_cut_off(self, cut_off: bool) -> None:
        """Play waits while the link from the internet is down."""
        table = self._state.table
        if table.running and table.pause is (Pause.NONE if cut_off else Pause.CUT_OFF):
            table.set_pause(Pause.CUT_OFF if cut_off else Pause.NONE)
        self._settle()

    def address_changed(self) -> None:
        self._state.door.strand(frozenset(g.id for g in self._state.guests if g.client))
        self._settle()

    def refresh(self) -> None:
        """Has the state published again, for a broker that has lost it."""
        self._publisher.refresh()

    def tick(self, now: float) -> None:
        self._state.now = now
        if now + schedule.INSTANT >= self._alarm_at:
            self._settle(due=True)

    def is_awaited(self, client: str) -> bool:
        """Whether play may be waiting for this client, so that it should jump any queue."""
        room, guest = self._state, self._state.guests.with_client(client)
        if guest is None or room.table.game is None:
            return False
        view, here = self.view, (guest, *room.guests.added_by(guest))
        return room.is_host(guest) or any(g.seat in view.buzzers or g.id == view.turn for g in here)

    @property
    def is_urgent(self) -> bool:
        """Whether a `drain` should come before any more messages."""
        return self._publisher.is_urgent

    def due(self) -> float:
        """When the room next needs a `tick` and a `drain`; infinity if never."""
        due = -math.inf if self._has_new_sheets else self._publisher.due
        return min(self._alarm_at, max(due, self._state.now))

    def drain(self, hurried: bool = False) -> Outbox:
        """If `hurried`, what follows from the crowd's commands stays `due`."""
        room, publisher = self._state, self._publisher
        if self._has_new_sheets and not hurried:
            self._settle(due=True)
        if publisher.is_urgent if hurried else room.now + schedule.INSTANT >= publisher.due:
            publisher.publish(room)
        questions = bots.ask(room, self.view)
        self._settle()
        replies, self._unsent_replies = self._unsent_replies + room.lag.take_pings(), []
        return Outbox(self._save.changes(room, self.view.rev), publisher.take(), replies, questions)

    def private_messages(self) -> list[Message]:
        """After a `drain`. They are worked out apart, so that the state need not wait for them."""
        return self._private.collect(self._state, self._who_is_who(), self._publisher.passes)

    def picture(self) -> Picture:
        """For the TV, after a `drain`."""
        return picture(self._state, self.view)

    def _put_game_away(self) -> None:
        room = self._state
        if room.options.rehearsal:
            back_to_lobby(room)
        elif room.table.game and room.results.is_open:
            room.results.note_complete(room.table.game.over)
            if room.table.running:
                rounds.end_game(room)
            while room.results.is_open:
                room.table.skip_beats()
                self._settle(due=True)

    def _become(self, fresh: RoomState) -> None:
        self._state.go_back_to(fresh)
        self._replies.forget_all()
        self._settle()

    def _signal(self, client: str, command: Command) -> None:
        room = self._state
        if command.type == "pong":
            nonce, far = command.fields.get("nonce"), command.fields.get("far") is True
            room.lag.pong(client, nonce, room.now, room.door.is_public, far)
        elif guest := room.guests.with_client(client):
            room.roster.note_connected(guest, False, room.now)
            self._settle()

    def _obey(self, client: str, command: Command) -> Reply:
        room, number = self._state, self._replies.count
        before = room.guests.with_client(client)
        outcome = self._attempt(
            partial(gate.from_client, room, client, command, self._who_is_who())
        )
        if isinstance(outcome, RefusedError):
            return Reply(number, error=outcome.code, message=outcome.text)
        sender = gate.subject(room, client, command) or before
        return Reply(number, outcome, sender.id if sender else None)

    def _who_is_who(self) -> Roles:
        self._roles = self._roles or roles_in(self._state)
        return self._roles

    def _attempt(self, obey: Callable[[], RefusedError | None]) -> RefusedError | int:
        """All of a command and what follows from it, or none. Gives the first `rev` to show it."""
        room, publisher = self._state, replace(self._publisher)
        before, alarm_at = self._settled, self._alarm_at
        assert before
        try:
            refusal = obey()
            self._settle()
        except RefusedError as error:
            refusal = error
        except Exception:
            log.exception("A command failed, and has been taken back.")
            refusal = RefusedError("failed", t("refusal.failed"))
        else:
            return refusal or self._first_rev_after(publisher)
        room.go_back_to(before)
        self._publisher, self._alarm_at, self._settled = publisher, alarm_at, room.checkpoint()
        self._roles = None
        return refusal

    def _first_rev_after(self, earlier: Publisher) -> int:
        is_published = self._publisher.view.rev > earlier.view.rev
        return earlier.view.rev + 1 if is_published else self._publisher.promise_rev()

    def _reply(self, client: str, command_id: str | int | None, reply: Reply) -> None:
        self._unsent_replies.append((client, reply.to(command_id, self._state.words)))

    def _settle(self, due: bool = False) -> None:
        """Does what follows from any change, and sees what that does to the public state."""
        room, before = self._state, self._settled
        if before and not due and room.differs_only_in_sheets(before):
            if room.ledger.sheets is not before.ledger.sheets:
                # A crowd's answers come in bursts, so what follows from them waits for the drain.
                self._settled, self._has_new_sheets = room.checkpoint(), True
                self._publisher.note_crowd_changed()
            return
        while due or before is None or not room.is_same_as(before):
            self._alarm_at = schedule.run(room, self._publish_reveal)
            self._settled, self._roles = room.checkpoint(), None
            if before:
                self._links.meet_new_clients(room, before)
            self._publisher.look_at(room, before)
            before, due, self._has_new_sheets = self._settled, False, False

    def _publish_reveal(self) -> None:
        """However fast the show runs, controllers get to see the solved puzzle."""
        self._publisher.look_at(self._state)
        self._publisher.publish(self._state)
