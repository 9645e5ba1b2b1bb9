"""Format 2 left out fields that had their defaults, and kept the game in rows of its own."""

import copy

from engine.room.save.format_1 import Documents

_FACE_STEP = 389
_FACES = 1296


def from_format_2(old: Documents) -> Documents:
    if "options" not in old:
        return old
    new = {name: row if "/" in name else copy.deepcopy(row) for name, row in old.items()}
    for name in old:
        kind, _, key = name.partition("/")
        if kind == "guest":
            new[name] = _guest(old[name], old["roster"].get("up", []))
        elif kind in _RENAMED:
            new[f"{_RENAMED[kind]}/{key}"] = new.pop(name)
    new |= {"options": _options(old["options"]), "roster": _roster(old["roster"]), "door": {}}
    for submission in new["library"].get("submissions", []):
        submission["author"] = {"id": submission["author"], "name": submission["author_name"]}
    if "game" in new:
        game = new.pop("game") | {"rules": new.pop("rules"), "deck": new.pop("deck", [])}
        new["table"]["game"] = game
    return new


_RENAMED = {"pack": "kept", "undo": "undo_points", "entry": "entries"}


def _options(old: Documents) -> Documents:
    settings, launch = old["settings"], old["launched_with"]
    chosen = [name for name, value in settings.items() if value != launch.get(name)]
    return old | {
        "owners_settings": launch if old.get("changed_by") else settings,
        "chosen": [
            *chosen,
            "rules",
            "rounds",
            *(["language"] if old.get("chose_language") else []),
        ],
        "launch": {"settings": launch, "given": [*launch, *settings]},
    }


def _roster(old: Documents) -> Documents:
    """`host` was whoever was in charge, and `first_host` took over again on returning."""
    in_charge = old.get("host")
    host = old.get("first_host") or in_charge
    stand_in = None if in_charge == host else in_charge
    return old | {"seat_count": len(old.get("up", [])), "host": host, "stand_in": stand_in}


def _guest(old: Documents, in_control: list[str | None]) -> Documents:
    return old | {
        "presence": "left" if old.get("left") else "present",
        "in_control": f"p{old['number']}" in in_control,
        "face": old["number"] * _FACE_STEP % _FACES,
    }
