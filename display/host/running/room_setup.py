"""From the host's options to a room: a new one, or the one that was saved."""

import secrets
from dataclasses import replace

from display.host.options import BoardOptions
from display.host.running.packs_and_rules import OwnPack, choose_packs, load_rules
from display.host.saving.storage import Storage
from engine.errors import RefusedError, SetupError
from engine.game.referee import check_puzzle_count
from engine.protocol.view import Settings
from engine.room.room import Room
from engine.room.setup import Setup
from engine.rules.sets import RULE_SETS


def make_setup(options: BoardOptions) -> tuple[Setup, OwnPack | None]:
    rules = load_rules(options.rules)
    rounds = options.rounds or rules.rounds
    packs, chosen, own = choose_packs(options.puzzles, options.language, options.columns)
    try:
        check_puzzle_count(rules.with_rounds(rounds), sum(len(packs[name]) for name in chosen))
    except RefusedError as refusal:
        raise SetupError(f"{refusal.message} Add puzzles, or lower --rounds.") from None
    setup = Setup(
        packs=packs,
        settings=Settings(rules.name, rounds, options.turn_seconds, chosen, filter=options.filter),
        seed=secrets.randbits(62) if options.seed is None else options.seed,
        rule_sets={**RULE_SETS, rules.name: rules},
        pace=options.pace,
        bots=options.bots,
        demo=options.demo,
        repeatable=options.seed is not None,
    )
    return setup, own


def open_room(setup: Setup, storage: Storage, now: float) -> Room:
    setup = replace(setup, boot=secrets.token_hex(4))
    try:
        return Room(setup, now, storage.parts)
    except Exception as error:  # Damaged parts can break the room in any way at all.
        if not storage.parts:
            raise
        storage.reject(f"is damaged ({error})")
        return Room(setup, now)
