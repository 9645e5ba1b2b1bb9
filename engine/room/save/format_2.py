"""Format 2 left out fields that had their defaults, and kept the game in rows of its own."""

from engine.room.save.format_1 import Documents

_ROWS_NOW_IN_OTHERS = ("game", "rules", "deck")
_DEEDS = {"found": "big_spin", "solved": "bold_solve", "bankrupt": "fall"}


def from_format_2(old: Documents) -> Documents:
    if "options" not in old:
        return old
    new: Documents = {}
    for name, row in old.items():
        kind, _, key = name.partition("/")
        if kind == "guest":
            new[name] = _guest(row, old["roster"].get("up", []))
        elif kind == "entry":
            new[f"sheets/{key}"] = _sheet(row, old.get("game"))
        elif kind == "undo":
            new[f"undo_points/{key}"] = row | {"round": _round(row["round"])}
        elif kind == "pack":
            new[f"kept/{key}"] = row
        elif name not in _ROWS_NOW_IN_OTHERS:
            new[name] = row
    return (
        new
        | _results(old)
        | _memory(old)
        | {
            "options": _options(old["options"]),
            "roster": _roster(old["roster"]),
            "table": _table(old),
            "ledger": _ledger(old),
            "library": _library(old["library"]),
            "door": {},
        }
    )


def _options(old: Documents) -> Documents:
    settings, launch = _settings(old["settings"]), _settings(old["launched_with"])
    chosen = [name for name, value in settings.items() if value != launch.get(name)]
    if old.get("chose_language"):
        chosen.append("language")
    game = settings["rules"], settings["rounds"]
    if game == ("knockout", 4):  # Its usual length, which is too short for today's Party.
        chosen = [*(name for name in chosen if name != "rounds"), "rules"]
    elif game != ("classic", 5):  # It was the default for any room.
        chosen += ["rules", "rounds"]
    return old | {
        "settings": settings,
        "owners_settings": launch if old.get("changed_by") else settings,
        "chosen": chosen,
        "launch": {"settings": launch, "given": [*launch, *settings]},
    }


def _settings(old: Documents) -> Documents:
    return old | {"rules": "knockout"} if old.get("rules") == "party" else old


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
        "face": old["number"] % 1000,
    }


def _table(old: Documents) -> Documents:
    table, game = old["table"], old.get("game")
    if game is None:
        return dict(table)
    round_ = _round(game["round"], table.get("last_spin"))
    whole = game | {"round": round_, "rules": old["rules"], "deck": old.get("deck", [])}
    return {**table, "game": whole, "chosen": table.get("spinner")}


def _round(old: Documents, last_spin: int | None = None) -> Documents:
    """Every kind of round had the fields of all the others."""
    states = {
        "bonus": {"letters": old.get("picks", [])},
        "toss_up": {"locked_out": old.get("locked_out", [])},
        "all_play": {"last_spin": last_spin},
    }
    kind = old["kind"]
    return old | {"state": {"type": kind, **states[kind]} if kind in states else None}


def _sheet(old: Documents, game: Documents | None) -> Documents:
    """Only the latest guess was kept."""
    tries, picks = old.get("tries", 0), old.get("picks", [])
    paid = sum(pick.get("earned") or 0 for pick in picks) + (old.get("earned") or 0)
    return old | {
        "awarded": old.get("points", 0) - old.get("before", 0) - paid,
        "guesses": [""] * (tries - 1) + [old.get("guess") or ""] if tries else [],
        "has_verdict": bool(tries and game and game["round"]["kind"] == "all_play"),
    }


def _ledger(old: Documents) -> Documents:
    author = old["ledger"].get("author")
    solves = {
        name.removeprefix("entry/"): row["solve"]["order"]
        for name, row in old.items()
        if name.startswith("entry/") and row.get("solve")
    }
    solvers = sorted(solves, key=solves.__getitem__)
    return {**old["ledger"], "sitting_out": [author] if author else [], "solvers": solvers}


def _library(old: Documents) -> Documents:
    submissions = [
        each | {"author": {"id": each["author"], "name": each["author_name"]}}
        for each in old.get("submissions", [])
    ]
    return old | {"submissions": submissions}


def _results(old: Documents) -> Documents:
    """Solvers were kept by name."""
    ids = {
        row["name"]: n.removeprefix("guest/") for n, row in old.items() if n.startswith("guest/")
    }

    def person(name: str | None) -> Documents | None:
        return {"id": ids.get(name), "name": name} if name else None

    results = old["results"]
    rows = {"results": results | {"earlier_tallies": results.get("evening", [])}}
    for number, puzzle in enumerate(results.get("puzzles", []), 1):
        solvers = [[person(each["name"]), each["hidden"]] for each in puzzle.get("solvers", [])]
        changes = {"author": person(puzzle.get("author")), "solvers": solvers}
        rows[f"shown_puzzles/{number}"] = puzzle | changes | {"was_solved": bool(solvers)}
    return rows


def _memory(old: Documents) -> Documents:
    """The table kept each seat's best moments. They go to whoever is in control of it."""
    table, up = old["table"], old["roster"].get("up", [])
    best: dict[str, Documents] = {}
    for record in table.get("records", []):
        if guest := up[record["seat"]]:
            best.setdefault(guest, {})[_DEEDS[record["kind"]]] = record["size"]
    tales = {f"tales/{g}": {"this_game": deeds, "tonight": deeds} for g, deeds in best.items()}
    return {"memory": {"game": table.get("games", 0), "games": table.get("games", 0)}, **tales}
