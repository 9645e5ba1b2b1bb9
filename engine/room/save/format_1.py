"""Format 1 kept most of the room in one part, `core`, and the audience's scores with each guest."""

from typing import Any

Documents = dict[str, Any]


def from_format_1(old: Documents) -> Documents:
    if "core" not in old:
        return old
    new = dict(old)
    core, game = new.pop("core"), old.get("game")
    puzzle = core["earlier_puzzles"] + (game["puzzle_number"] if game else 0)
    new |= {
        "rev": core["rev"],
        "options": {name: core[name] for name in ("launched_with", "settings", "demo")},
        "roster": {
            "up": core["up"],
            "teams": core["settings"]["teams"],
            "host": core["host"],
            "first_host": core["founder"],
            "arrivals": core["arrivals"],
            "bots_asked": core["bots"],
        },
        "table": {
            **{name: core[name] for name in ("games", "earlier_puzzles", "records", "turn")},
            **{name: core[name] for name in ("prompt", "asking")},
            "starter": 0 if core["games"] else -1,
            "pause": "by_host" if core["paused"] else "none",
            "buzz": core["buzzed"] and {"guest": core["buzzed"]},
        },
        "access": {},
        "ledger": {},
        "results": {},
        "library": {"played_before": core["history_before"]},
    }
    if game and not game["over"]:
        new |= _game_in_play(game, puzzle)
    for name, document in old.items():
        if name.startswith("pack/"):
            new[name] = {"puzzles": document}
        elif name.startswith("guest/"):
            new[name] = _guest(document)
            if entry := _entry(document, puzzle):
                new[name.replace("guest/", "entry/")] = entry
    if game and game["over"]:
        new["ledger"] = {"puzzle": puzzle}
    return new


def _game_in_play(game: Documents, puzzle: int) -> Documents:
    round_ = game["round"]
    shown = {name: round_["puzzle"][name] for name in ("category", "phrase")}
    return {
        "ledger": {"puzzle": puzzle, "unseen": round_["hidden"], "called": round_["called"]},
        "results": {"id": f"upgraded-{game['seed']}", "puzzles": [shown]},
    }


def _guest(old: Documents) -> Documents:
    name = old["name"].removesuffix(f" ({old['level']})") if old["level"] else old["name"]
    return {**old, "name": name, "watching": old["standing"]}


def _entry(guest: Documents, puzzle: int) -> Documents | None:
    guesses, points = guest["guesses"], guest["points"]
    if guesses is None:
        return {"points": points, "before": points} if points else None
    worth, settled = guesses["worth"], guesses["settled"]
    if guesses["puzzle"] != puzzle:  # The TV had not yet shown that puzzle being solved.
        points += 0 if settled else worth
        return {"points": points, "before": points}
    return {
        "points": points,
        "before": points - (worth if settled else 0),
        "tries": guesses["tries"],
        "guess": guesses["latest"],
        # A solution paid 100, and 9 more for each percent that was hidden.
        "solve": {"worth": worth, "hidden": (worth - 100) // 9, "order": 0} if worth else None,
        "earned": worth if settled else None,
    }
