"""From the host's options to what a room is given."""

import secrets
from collections.abc import Callable

from display.server.options import BoardOptions
from display.server.running.laptop_language import laptop_language
from display.server.running.packs_and_rules import OwnPack, choose_packs, load_rules
from engine.errors import RefusedError, SetupError
from engine.game.referee import check_puzzle_count
from engine.language.bundled import ENGLISH, catalogue, find_language, language_names, languages
from engine.protocol.view import Settings
from engine.room.flow.settings import rounds_for_each_puzzle
from engine.room.setup import Setup
from engine.rules.sets import RULE_SETS
from engine.words.alphabet import language_code

KIOSK_RULES, KIOSK_ROUNDS = "everyone", 3


def make_setup(
    options: BoardOptions, free_name: Callable[[str], str] = lambda name: name
) -> tuple[Setup, OwnPack | None]:
    """`free_name` numbers a name that one of the owner's lists has."""
    usual_rules = KIOSK_RULES if options.kiosk else "classic"
    rules = load_rules(usual_rules if options.rules is None else options.rules)
    packs, chosen, own = choose_packs(options.puzzles, options.language, options.columns)
    own_packs = chosen if own else ()
    if own and (name := free_name(own.name)) != own.name:
        # It will be kept for the next start, where a list of the same name would replace it.
        packs[name], chosen, own_packs = packs.pop(own.name), (name,), (name,)
    count = len({puzzle.phrase for name in chosen for puzzle in packs[name]})
    usual = KIOSK_ROUNDS if options.kiosk and not options.rules else rules.rounds
    if options.in_order and not rules.is_written:
        usual = rounds_for_each_puzzle(rules, count)
    rounds, language = options.rounds or usual, _room_language(options)
    try:
        if not rules.is_written:
            check_puzzle_count(rules.with_rounds(rounds), count)
    except RefusedError as refusal:
        raise SetupError(f"{refusal.message} Add puzzles, or lower --rounds.") from None
    settings = Settings(
        rules.name,
        rounds,
        Settings.turn_seconds if options.turn_seconds is None else options.turn_seconds,
        chosen,
        filter=options.filter,
        in_order=options.in_order,
        title=options.title or "",
        language=language,
    )
    offered = None if options.language or options.ui_language else laptop_language()
    setup = Setup(
        packs=packs,
        settings=settings,
        catalogue=catalogue,
        languages=language_names(language),
        secret_below=secrets.randbelow,
        seed=secrets.randbits(62) if options.seed is None else options.seed,
        rule_sets={**RULE_SETS, rules.name: rules},
        laptop_language=offered,
        pace=options.pace,
        bots=options.bots,
        demo=options.demo or options.kiosk,
        kiosk=options.kiosk,
        repeatable=options.seed is not None,
        given=_given(options),
        own_packs=own_packs,
        owner_key=secrets.token_hex(16),
    )
    return setup, own


def _given(options: BoardOptions) -> frozenset[str]:
    """The settings that the command line names, which win over those that were kept."""
    is_given = {
        "rules": options.rules is not None,
        "rounds": options.rounds is not None,
        "turn_seconds": options.turn_seconds is not None,
        "title": options.title is not None,
        "packs": bool(options.puzzles),
        "language": bool(options.language or options.ui_language),
        "in_order": options.in_order,
        "filter": not options.filter,
    }
    return frozenset(name for name, given in is_given.items() if given)


def _room_language(options: BoardOptions) -> str:
    if options.ui_language is None:
        code = language_code(options.language or ENGLISH)
        return code if code in languages() else ENGLISH
    if found := find_language(options.ui_language):
        return found
    known = ", ".join(languages())
    raise SetupError(f"there is no translation into {options.ui_language!r}; choose from {known}")
