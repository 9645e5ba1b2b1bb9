"""The first page of the menu, which offers only what makes sense just now."""

from display.tv.keyboard.menu import people, settings
from display.tv.keyboard.menu.items import Item, Open, Page, Send, confirmed
from display.tv.keyboard.overlay import Row
from engine.protocol.picture import Picture
from engine.protocol.view import View

_TV_KEYS = {
    "Large QR code": "F1 or Q",
    "Next network address": "F2 or A",
    "Mute": "F3 or M",
    "Volume": "- and +",
    "Pause": "P",
    "Full screen": "F11",
    "Quit": "Esc, twice",
}
_END = confirmed(
    "End the game",
    "End the game now?",
    "The scores so far decide the winner.",
    Send({"type": "end"}),
    lambda picture: picture.view.phase == "playing",
)


def home(picture: Picture) -> Page:
    view = picture.view
    items = people.claims(picture)
    if view.phase == "playing":
        items += [*_interventions(view), people.scores()]
    else:
        items += _starts(view)
    items += people.newcomers(picture) + people.guests(picture)
    if view.phase != "playing":
        items += settings.between_games(picture)
    items += settings.at_any_time(picture)
    if view.phase == "playing":
        items.append(_END)
    items.append(Item(Row("Other keys", opens=True), Open(_keys), "Sound, screen and QR code."))
    return Page("Host's menu", items)


def _starts(view: View) -> list[Item]:
    start = Send({"type": "start"})
    if view.phase == "over":
        return [
            Item(Row("Rematch"), start, "Play again, with new puzzles."),
            Item(Row("Back to the lobby"), Send({"type": "lobby"}), "Let more people join."),
        ]
    return (
        [Item(Row("Start the game"), start, "Latecomers can still join.")] if view.players else []
    )


def _interventions(view: View) -> list[Item]:
    if view.paused:
        items = [Item(Row("Resume"), Send({"type": "resume"}), "Play goes on where it stopped.")]
    else:
        items = [Item(Row("Pause"), Send({"type": "pause"}), "Stops the game and its timer.")]
    if view.disputed is not None:
        note = f"Count “{view.disputed}” as right."
        items.append(Item(Row("Accept the last answer"), Send({"type": "accept"}), note))
    if up := next((player for player in view.players if player.id == view.turn), None):
        skip = Send({"type": "skip_turn"})
        items.append(Item(Row(f"Skip {up.up or up.name}'s turn"), skip, "The next seat plays."))
    items.append(_for_puzzle(view, "skip_puzzle", "Skip this puzzle", "Another takes its place."))
    if view.round_kind == "standard":
        note = "The rest of this round is a Speed Wheel."
        items.append(_for_puzzle(view, "call_time", "Call time", note))
    return items


def _for_puzzle(view: View, command: str, label: str, note: str) -> Item:
    def same_puzzle(picture: Picture) -> bool:
        return (picture.view.phase, picture.view.puzzle) == (view.phase, view.puzzle)

    return confirmed(label, f"{label}?", note, Send({"type": command}), same_puzzle)


def _keys(_picture: Picture) -> Page:
    note = "Letters do this only while nobody is typing or playing here."
    return Page("Other keys", [Item(Row(*pair), None, note) for pair in _TV_KEYS.items()])
