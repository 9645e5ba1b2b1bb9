"""Whatever the whole room writes or votes on: what is asked, the cards, and who has answered."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint.text import Style
from display.tv.staging import Staging
from display.tv.steady import steady
from display.tv.widgets import (
    announcer,
    board,
    caption,
    cards,
    confetti,
    emblems,
    flourishes,
    initials,
    lettering,
    margins,
    photo_clue,
    roll_call,
    spotlight,
    stakes,
    timer,
    title_card,
)
from engine.game.cards import CardKind
from engine.game.events import Kind
from engine.game.state import StepName
from engine.game.who import Who
from engine.rules.traits import RoundStyle

_LINE, _LARGE_LINE, _TIP, _PHRASE = 74, 100, 60, 92
_FRONT = 180
_SIDE, _GAP = 150, 24
_LIE_RED, _FLASH_SECONDS = (150, 8, 40), 0.45
_MOST_IN_CONFETTI = 12
"""The names of more are too small to be read through it."""
_SCORES = 0.44
"""The share of the stage that the leaderboard takes, when it is shown."""


def is_wanted(frame: Frame) -> bool:
    view = frame.view
    is_bluff = view.style == RoundStyle.BLUFF
    return (
        bool(frame.picture.cards)
        or is_bluff
        or _is_asking(frame)
        or not board.has_letters(frame.view)
    )


def _is_asking(frame: Frame) -> bool:
    return frame.view.who == Who.EVERYONE and frame.view.step in (StepName.WRITE, StepName.VOTE)


def _has_only_initials(frame: Frame) -> bool:
    return frame.view.board == " ".join(frame.view.initials or "?")


def draw(frame: Frame) -> None:
    area = frame.area
    line = FRect(area.x, 0, area.w, _LARGE_LINE if frame.theme.large_print else _LINE)
    line.bottom = area.bottom - margins.FOOTER
    if frame.staged:
        _reveal(frame, line.top - 14, frame.staged)
        announcer.line(frame, line, 60)
    else:
        _everyone(frame, line)
    margins.footer(frame)


def _stage(frame: Frame, bottom: float, heading: str | None = None) -> FRect:
    """Draws what goes above it. With no category, the round's name heads the screen."""
    if not frame.view.category:
        heading = "" if frame.beat(Kind.ROUND_OPENED) else emblems.name(frame)
    is_solved = bool(frame.picture.cards) and not _has_only_initials(frame)
    top = caption.draw(frame, heading, is_brief=is_solved or frame.staged is not None)
    return FRect(frame.area.x, top, frame.area.w, bottom - top)


def _everyone(frame: Frame, foot: FRect) -> None:
    """The guests stand along the front of the stage, below what they are asked."""
    view, has_cards = frame.view, bool(frame.picture.cards)
    front = FRect(foot.x, 0, foot.w, _FRONT)
    front.bottom = foot.bottom
    line = foot.move(0, front.top - 26 - foot.bottom)
    shows_category = not has_cards and (_has_only_initials(frame) or not board.has_letters(view))
    stage = _stage(frame, line.top - 12, "" if shows_category else None)
    margins.floor(frame, front.top - 12)
    timer.draw(frame, (line.right - timer.SIZE / 2, line.centery - 4))
    line.inflate_ip(-2 * _SIDE * (not frame.picture.beat), 0)
    if tip := _tip(frame):
        box = FRect(line.x, line.bottom - _TIP, line.w, _TIP)
        frame.canvas.paragraph(tip, box, Style(44, frame.theme.gold))
        line.bottom = box.top
    (_vote if has_cards else _question)(
        frame, FRect(stage.topleft, (stage.w, stage.h - _TIP * (not has_cards)))
    )
    roll_call.draw(frame, front)
    announcer.line(frame, line)
    title_card.draw(frame, stage)


def _reveal(frame: Frame, floor: float, staged: Staging) -> None:
    _lights(frame, staged, floor)
    stage = _stage(frame, floor - 8)
    margins.floor(frame, floor)
    if staged.card.kind == CardKind.STAKE:
        stage, scores = _beside_the_scores(stage)
        stakes.scores(frame, scores, staged)
    elif frame.view.style != RoundStyle.BLUFF:
        stage = _under_the_phrase(frame, stage)
    spotlight.draw(frame, stage, staged)


def _lights(frame: Frame, staged: Staging, floor: float) -> None:
    """These go behind everything that has to be read."""
    theme, time, area, kind = frame.theme, frame.time, frame.area, staged.card.kind
    width = area.w * (1 - _SCORES) if kind == CardKind.STAKE else area.w
    if kind == CardKind.TRUTH:  # The house lights come up.
        if 0 < staged.card.votes <= _MOST_IN_CONFETTI:
            confetti.burst(frame, staged.stamped, 3.6, theme.party, 0.5)
        return
    flourishes.beam(frame, area.x + width / 2, width, floor)
    is_lie = kind == CardKind.LIE and not (time.reduced_motion or time.until(staged.stamped))
    if is_lie and time.until(staged.stamped + _FLASH_SECONDS):
        frame.canvas.wash(_LIE_RED, 0.8)


def _vote(frame: Frame, stage: FRect) -> None:
    if not frame.beat(Kind.ROUND_OPENED):
        cards.side_by_side(frame, _under_the_phrase(frame, stage).inflate(0, -_GAP))


def _under_the_phrase(frame: Frame, stage: FRect) -> FRect:
    """Keeps what the board shows in sight, in one row. Gives the rest of the stage."""
    if not board.has_letters(frame.view) or _has_only_initials(frame):
        return stage
    row = FRect(stage.x, stage.y + 4, stage.w, min(_PHRASE, stage.h / 6))
    board.in_one_row(frame, row)
    return FRect(stage.x, row.bottom + 20, stage.w, stage.bottom - row.bottom - 20)


def _question(frame: Frame, stage: FRect) -> None:
    """With no cards: the board, or else the category, or else how the round is played."""
    view, has_board = frame.view, board.has_letters(frame.view)
    if not has_board and frame.beat(Kind.ROUND_OPENED):
        return  # The round's title has the stage.
    if not (has_board or (view.category and emblems.name(frame))):
        _lesson(frame, FRect(stage.topleft, (stage.w, stage.h + _TIP * (not _tip(frame)))))
    elif _has_only_initials(frame):
        stage = photo_clue.draw(frame, stage)
        category = FRect(stage.topleft, (stage.w, stage.h * 0.3))
        if not title_card.is_up(frame):
            _billing(frame, category, view.category or "")
        letters = FRect(category.bottomleft, (stage.w, stage.h - category.h - _GAP))
        initials.draw(frame, letters, view.initials or "")
    elif has_board:
        lesson = FRect(stage.topleft, (stage.w, _TIP))
        if _is_asking(frame) and view.lesson != _tip(frame):
            frame.canvas.paragraph(view.lesson, lesson, Style(44, frame.theme.mist))
        stage = FRect(lesson.bottomleft, (stage.w, stage.h - _TIP))
        board.draw(frame, stage.center, board.grid_for(frame, stage.inflate(-_SIDE, -2 * _GAP)))
    else:
        stage, scores = _beside_the_scores(stage)
        _poster(frame, stage, view.category or "")
        stakes.scores(frame, scores, None)


def _tip(frame: Frame) -> str:
    """It goes under the question. A round with no name of its own has its instruction there."""
    view = frame.view
    if frame.picture.cards or not _is_asking(frame):
        return ""
    if not emblems.name(frame):
        return view.instruction if view.instruction != view.line else ""
    if view.style != RoundStyle.BLUFF:
        return view.lesson if view.category or board.has_letters(view) else ""
    if not view.timer:
        return ""
    return frame.say("tv.bluff_tip" if view.step == StepName.WRITE else "tv.bluff_on_phones")


def _lesson(frame: Frame, stage: FRect) -> None:
    """With nothing else to show, the answers pile up face down."""
    words = FRect(stage.topleft, (stage.w, stage.h * 0.5)).inflate(-2 * _SIDE, -_GAP)
    frame.canvas.paragraph(frame.view.lesson, words, Style(88, weight="ExtraBold"))
    pile = FRect(stage.x, stage.centery, stage.w, stage.h * 0.42)
    cards.face_down(frame, pile, len(frame.picture.answered), frame.view.crowd.playing)


def _beside_the_scores(stage: FRect) -> tuple[FRect, FRect]:
    scores = FRect(stage.right - stage.w * _SCORES, stage.y + 8, stage.w * _SCORES, stage.h - 16)
    return FRect(stage.topleft, (stage.w - scores.w - _GAP, stage.h)), scores


@steady
def _poster(frame: Frame, box: FRect, words: str) -> None:
    canvas, theme = frame.canvas, frame.theme
    box = box.inflate(0, -16)
    canvas.panel(box, theme.spotlight, theme.panel, radius=40, edge=theme.gold, edge_width=6)
    size = box.h * 0.28
    canvas.icon(emblems.of_round(frame.view), (box.centerx, box.y + size * 0.8), size, theme.gold)
    rest = FRect(box.x + 50, box.y + size * 1.35, box.w - 100, box.h - size * 1.6)
    canvas.text(frame.say("tv.category"), FRect(rest.topleft, (rest.w, 60)), Style(48, theme.mist))
    _billing(frame, FRect(rest.x, rest.y + 56, rest.w, rest.h - 56), words)


def _billing(frame: Frame, box: FRect, words: str) -> None:
    """In gilded capitals, if they are few enough."""
    if frame.canvas.width(words.upper(), Style(84, weight="Black")) <= box.w:
        lettering.headline(frame.canvas, words.upper(), box.inflate(0, min(170 - box.h, 0)))
    else:
        frame.canvas.paragraph(words, box, Style(96, weight="ExtraBold"))
