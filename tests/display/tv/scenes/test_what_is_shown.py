from dataclasses import replace
from io import BytesIO

import pygame
import pytest
from msgspec import structs

from assets.theme import LARGE_PRINT, STANDARD
from display.tv.paint.drawables import Bar
from display.tv.widgets import board, confetti, cropping, strip, tiles, timer
from engine.words.layout import lay_out
from scripts.scenes import shots
from tests.display.tv.viewing import Viewing, pixels

SIZE = (960, 540)


def bars(canvas):
    return [sprite for sprite in canvas.sprites if isinstance(sprite, Bar)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("lobby", ["192.168.1.20:8484", "Ann", "Ann starts the game when everyone is in"]),
        ("lobby-teams", ["Red Circles", "Jun", "Ann"]),
        ("lobby-offline", ["This computer is not on a network"]),
        ("event-lobby", ["Farah and Gus are getting married!", "Eli", "Ann"]),
        ("lobby-connecting", ["Opening a link to the internet…"]),
        ("lobby-dropped", ["192.168.1.20:8484", "Key: k7m2pq9xab"]),
        ("dropped", ["The internet link is down. Scan this on the same Wi-Fi"]),
        ("teams", ["Red Circles", "Ann", "Round 1 of 5", "KWRT"]),
        ("reactions", ["The game cannot be saved: the disk is full"]),
        ("title", ["LAST ROUND"]),
        ("standings", ["Leaderboard"]),
        ("new-leader", ["NEW LEADER!"]),
        ("held", ["It holds hands while it sleeps", "Written by Hana"]),
        ("held", ["The host can see the answers"]),
        ("finale", ["BIGGEST SPIN", "BOLDEST SOLVE", "Play again? Ann can start a rematch"]),
        ("event-finale", ["Farah and Gus are getting married!", "All games so far"]),
    ],
)
def test_a_scene_says_what_the_room_needs_to_know(name, expected, shown):
    shots()[name].compose(SIZE)
    assert set(expected) <= set(shown)


@pytest.mark.parametrize("name", ["board", "spin", "missed", "toss-up", "speed", "bonus"])
def test_play_always_shows_the_round_the_line_and_everyone_s_total(name, shown):
    shots()[name].compose(SIZE)
    view = shots()[name].picture.view
    assert {view.title, view.line, *(player.name for player in view.players)} <= set(shown)
    assert {f"{p.total:,}" for p in view.players} <= {words.lstrip("$") for words in shown}


@pytest.mark.parametrize("name", ["toss-up", "bonus", "all-teams-pick"])
def test_where_there_are_no_round_points_a_podium_shows_only_its_total(name, shown):
    players = shots()[name].picture.view.players
    banked = [structs.replace(player, total=4321, round_points=0) for player in players]
    shots()[name].with_view(players=banked).compose(SIZE)
    assert {words.lstrip("$") for words in shown} & {"0", "4,321"} == {"4,321"}


def test_a_round_s_title_is_not_said_a_third_time_under_its_card(shown):
    shots()["title"].compose(SIZE)
    assert shown.count(shots()["title"].picture.view.title) == 2, "the header's paragraph and line"


def test_a_toss_up_has_no_alphabet_since_nobody_calls_letters(monkeypatch):
    monkeypatch.setattr(strip, "show", lambda *_: pytest.fail("the alphabet is shown"))
    assert shots()["toss-up"].compose(SIZE).sprites


def test_the_standings_do_not_count_who_locked_in_an_answer(shown):
    shot = shots()["new-leader"]
    assert shot.picture.view.audience.locked_in
    shot.compose(SIZE)
    assert not any("locked in" in words for words in shown)


def test_in_large_print_no_confetti_falls_in_front_of_a_won_bonus(monkeypatch):
    themes = []
    monkeypatch.setattr(confetti, "burst", lambda frame, *_: themes.append(frame.theme.large_print))
    shots()["bonus-prize"].compose(SIZE)
    shots()["bonus-prize"].compose(SIZE, LARGE_PRINT)
    assert set(themes) == {False}


def test_in_large_print_reactions_keep_off_the_board():
    shot = shots()["reactions"]
    start, picture = shot.reel[-1]
    plain = replace(shot, reel=[(start, replace(picture, reactions=()))]).compose(SIZE, LARGE_PRINT)
    afloat = set(shot.compose(SIZE, LARGE_PRINT).sprites) - set(plain.sprites)
    safe = pygame.Rect((0, 0), SIZE).scale_by(0.9)
    assert afloat
    assert not any(sprite.rect.colliderect(safe) for sprite in afloat)


def test_all_play_has_no_podiums_but_counts_picks_and_names_the_latest_solver(shown):
    shot = shots()["all-30-pick"]
    shot.compose(SIZE)
    picture = shot.picture
    assert f"{picture.view.crowd.picked} of 30 have picked" in shown
    assert {picture.solvers[-1], picture.ranking[0].name} <= set(shown)
    assert "total" not in shown


def test_each_vote_is_a_bar_as_tall_as_its_count_and_the_called_are_gold():
    shot = shots()["all-30-votes"]
    votes, drawn = shot.picture.votes, bars(shot.compose(SIZE))
    unit = drawn[0].rect.h / votes[0].count
    assert [bar.rect.h for bar in drawn] == pytest.approx([v.count * unit for v in votes], abs=1)
    by_place = sorted(zip(drawn, votes, strict=True), key=lambda pair: pair[0].rect.x)
    assert [vote.letter for _, vote in by_place] == sorted(vote.letter for vote in votes)
    gold = {vote.letter for bar, vote in by_place if bar.colour == STANDARD.gold}
    assert gold == set(shot.picture.beat.event.text)


def test_the_leaderboard_starts_in_its_old_order_and_ends_in_its_new(written):
    shot = shots()["all-5-standings"]
    start, picture = shot.reel[-1]
    ranking = [replace(rank, before=index) for index, rank in enumerate(picture.ranking)]
    ranking = [replace(rank, points=900 - rank.before) for rank in ranking]
    shot = replace(shot, reel=[(start, replace(picture, ranking=tuple(ranking)))])
    names = [rank.name for rank in ranking]
    for seconds, expected in ((0.1, names[::-1]), (4.4, names)):
        replace(shot, seconds=seconds).render(SIZE)
        rows = sorted((line for line in written if line.words in names), key=lambda row: row.box.y)
        assert [line.words for line in rows] == expected


def test_the_standings_bars_are_true_to_the_scores():
    shot, totals = shots()["standings"], (20_700, 17_100, 2_600, 0)
    players = [
        structs.replace(p, total=n) for p, n in zip(shot.picture.view.players, totals, strict=True)
    ]
    canvas = shot.with_view(players=players).compose(SIZE)
    lengths = sorted((bar.rect.w for bar in bars(canvas) if bar.rect.x < 300), reverse=True)
    assert lengths == pytest.approx([lengths[0] * n / totals[0] for n in totals[:3]], abs=1)


@pytest.mark.parametrize(("name", "told"), [("envelope", False), ("bonus-prize", True)])
def test_the_prize_is_shown_once_the_envelope_is_open(name, told, shown):
    shots()[name].compose(SIZE)
    assert ("The hidden prize" in shown) == told


@pytest.mark.parametrize("name", ["all-30-votes", "qualified"])
def test_the_line_waits_for_what_is_being_revealed(name, shown):
    shot = shots()[name]
    replace(shot, seconds=0.4).compose(SIZE)
    assert shot.picture.view.line not in shown
    shot.compose(SIZE)
    assert shot.picture.view.line in shown


def test_a_sleeping_phone_s_owner_is_asked_by_name_in_the_largest_text_on_screen(written):
    shot = shots()["asleep"]
    shot.compose(SIZE)
    largest = max(written, key=lambda line: line.sprite.image.height)
    assert largest.words == shot.picture.view.line
    assert "Ann" in largest.words


def tile_width(monkeypatch, shot, theme=STANDARD):
    grids = []
    monkeypatch.setattr(board, "draw", lambda _frame, _centre, grid: grids.append(grid))
    shot.compose(SIZE, theme)
    return grids[-1].across


def test_the_board_is_full_size_when_a_consonant_must_be_called(monkeypatch, shown):
    calling = shots()["spin"]
    choosing = calling.with_view(step="choose", spin=None)
    assert tile_width(monkeypatch, choosing) == tile_width(monkeypatch, calling)
    assert f"{calling.picture.view.spin.value:,}" in shown


def test_a_short_word_gets_big_tiles_and_large_print_bigger_ones(monkeypatch):
    def width(phrase, theme):
        return tile_width(monkeypatch, shots()["board"].with_view(tiles=lay_out(phrase)), theme)

    long = "THE FELLOWSHIP OF THE RING"
    assert width("OTTER", STANDARD) > 1.8 * width(long, STANDARD)
    for phrase in ("OTTER", long):
        assert width(phrase, LARGE_PRINT) > 1.15 * width(phrase, STANDARD)


@pytest.mark.parametrize(("letter", "least"), [("E", 0.7), ("É", 0.7), ("Q", 0.65), ("Ą", 0.65)])
def test_in_large_print_a_letter_fills_a_square_tile_and_stays_on_it(letter, least):
    tile = tiles.tile((100, 100), letter, LARGE_PRINT).subsurface(10, 0, 80, 100)
    first, *rest = pygame.mask.from_threshold(tile, "black", (99, 99, 99)).get_bounding_rects()
    ink = first.unionall(rest)
    assert ink.h >= 100 * least
    assert ink.bottom < 100


@pytest.mark.parametrize("tight", [False, True])
@pytest.mark.parametrize("phrase", ["A", "GO ON", "SEE-SAW MARGERY DAW", "WORDS " * 19, "W" * 40])
def test_cropping_keeps_every_tile_and_gives_nothing_away(phrase, tight):
    rows = lay_out(phrase.strip())
    hidden = tuple("".join(c if c == " " else "_" for c in row) for row in rows)
    cropped = cropping.cropped(rows, tight=tight)
    assert " ".join(cropped).split() == " ".join(rows).split()
    assert [*map(len, cropped)] == [*map(len, cropping.cropped(hidden, tight=tight))]


@pytest.mark.parametrize("name", ["event-lobby", "event-finale", "kiosk-countdown"])
def test_the_host_s_picture_is_shown_and_one_that_will_not_decode_is_left_out(name):
    def frame(data):
        shot = shots()[name]
        return replace(shot, signage=replace(shot.signage, picture=data)).render((480, 270))

    photo, file = pygame.Surface((30, 40), depth=32), BytesIO()
    photo.fill("magenta")
    pygame.image.save(photo, file, "photo.png")
    assert pygame.mask.from_threshold(frame(file.getvalue()), "magenta", (9, 9, 9)).count() > 500
    assert pixels(frame(b"\x89PNG and no more")) == pixels(frame(None))


def test_an_announcement_shows_for_a_while_and_goes(shown):
    tv = Viewing("Ann", "Bo").start()
    tv.room.operate("skip_turn")
    tv.watch(2)
    assert tv.room.view.notice.text in shown
    tv.watch(6)
    assert tv.room.view.notice.text not in shown


def test_the_timer_counts_down_with_no_new_picture(shown):
    tv = Viewing("Ann", turn_seconds=30).start()
    for left in (25, 24, 23):
        tv.frame()
        assert str(left) in shown
        tv.room.advance(1)


def test_a_reaction_floats_by_and_leaves_no_trace():
    tv = Viewing("Ann", turn_seconds=0).start()
    before = pixels(tv.surface)
    tv.room.send(tv.clients[0], "react", reaction="heart")
    tv.watch(1)
    assert pixels(tv.surface) != before
    tv.watch(3)
    assert pixels(tv.surface) == before


@pytest.mark.parametrize(("rules", "alarms"), [("classic", True), ("everyone", False)])
def test_the_timer_turns_red_only_when_something_can_be_lost(rules, alarms, monkeypatch):
    tv, colours, ring = Viewing("Ann", rules=rules, turn_seconds=4), [], timer._ring
    monkeypatch.setattr(timer, "_ring", lambda *args: colours.append(args[2]) or ring(*args))
    tv.room.operate("start")
    tv.room.settle()
    tv.frame()
    assert colours == [STANDARD.alarm if alarms else STANDARD.gold]


@pytest.mark.parametrize(
    ("rules", "word"), [("classic", "Spin"), ("show", "buzz"), ("everyone", "Everyone")]
)
def test_a_round_is_taught_in_a_line_as_it_opens(rules, word, shown):
    tv = Viewing("Ann", "Bo", rules=rules)
    tv.room.operate("start")
    tv.watch(2, rate=2)
    assert word in tv.room.view.lesson
    assert tv.room.view.lesson in shown


def test_the_bonus_prize_is_on_the_tv_as_soon_as_the_phones_are_told(shown):
    shot = replace(shots()["bonus-prize"], seconds=0.05)
    shot.compose(SIZE)
    assert {shot.picture.view.line, f"${shot.picture.beat.event.amount:,}"} <= set(shown)


def test_teams_in_all_play_see_their_points_during_the_first_round(shown):
    tv = Viewing("Ann", "Bo", rules="everyone", teams=2).start()
    tv.room.send(tv.clients[0], "guess", text=tv.room.phrase)
    tv.watch(2, rate=2)
    assert (points := tv.room.view.players[0].round_points) > 0
    assert f"{points:,}" in shown


@pytest.mark.parametrize("name", ["unknown", "unknown-teams", "unknown-no-board"])
def test_a_step_never_seen_shows_what_to_do_who_has_answered_and_the_time(name, shown, monkeypatch):
    monkeypatch.setattr(strip, "show", lambda *_: pytest.fail("the alphabet is shown"))
    shots()[name].compose(SIZE)
    view = shots()[name].picture.view
    answers = f"Answers in: {view.crowd.picked} of 30"
    assert {view.title, view.line, view.instruction, answers, "11"} <= set(shown)
    assert not any("audience" in words for words in shown)


def test_a_guest_can_be_in_both_tables_of_the_standings_at_different_places(written):
    shots()["standings"].render(SIZE)
    names = {rank.name for rank in shots()["standings"].picture.ranking}
    rows = [line.box for line in written if line.words in names]
    assert len(rows) > 6
    assert all(len(row.collidelistall(rows)) == 1 for row in rows)


def test_all_play_s_alphabet_stays_from_the_first_spin_on(monkeypatch, afresh):
    tv, drawn = Viewing("Ann", "Bo", rules="everyone", size=(160, 90)).start(), []
    monkeypatch.setattr(strip, "show", lambda *_: drawn.append(tv.room.now))
    tv.watch(30, rate=2)
    assert tv.room.view.called
    assert len(drawn) == 60
