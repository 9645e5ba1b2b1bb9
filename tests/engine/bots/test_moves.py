import codecs

import pytest

from engine.bots import Lexicon, decide
from engine.game.round_type import ROUND_TYPES
from engine.protocol.private import BOT_LEVELS
from engine.protocol.question import Question
from engine.protocol.view import Player, View
from engine.words.alphabet import ALPHABETS

COUNTS = {"GOOD": 900, "FOOD": 300, "HOOD": 70, "MORNING": 500, "DON'T": 900, "L'": 900}
WORDS = Lexicon((COUNTS | {"HABIT": 60, "APRES": 60, "PAPAYA": 40}).items())
SEEDS = range(30)


def move(
    board,
    level="hard",
    *,
    at="standard choose",
    actions=None,
    missed="",
    points=9000,
    tried=(),
    seed=0,
    words=WORDS,
    language="en",
    picks="",
):
    alphabet, (kind, step) = ALPHABETS[language], at.split()
    called = "" if kind == "toss_up" else "".join(sorted(set(map(alphabet.key, board)))) + missed
    view = View(
        players=(Player("p1", "Bot", round_points=points),),
        board=board,
        alphabet=alphabet.letters,
        vowels=alphabet.vowels,
        called=tuple(called),
        picks=tuple(picks),
        round_kind=kind,
        step=step,
        actions=actions or tuple(ROUND_TYPES[kind].steps[step].moves),
        style=ROUND_TYPES[kind].style,
        retries=ROUND_TYPES[kind].steps[step].retries,
    )
    return decide(Question(view, 0, level, seed, tried), words)


def solves(text):
    return {"type": "solve", "text": text}


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_level_solves_a_nearly_full_board(level):
    assert move("GOOD MOR_I_G", level) == solves("GOOD MORNING")


def test_easy_does_not_solve_from_half_a_board_but_hard_does():
    assert move("GOO_ _O_N_NG") == solves("GOOD MORNING")
    assert {move("GOO_ _O_N_NG", "easy", seed=s)["type"] for s in SEEDS} == {"spin", "buy"}


def test_nobody_solves_from_nearly_nothing_even_when_one_word_fits():
    assert all(move("____I__", level)["type"] != "solve" for level in BOT_LEVELS)


def test_hard_calls_a_letter_of_the_words_that_fit():
    letters = {move("_O_N_N_", at="standard consonant", seed=s)["letter"] for s in SEEDS}
    assert letters <= set("MRG")


def test_hard_with_little_to_lose_spins_for_sure_consonants_before_solving():
    assert move("GOOD MOR_I_G", points=0) == {"type": "spin"}


def test_a_letter_that_was_missed_rules_out_its_words():
    assert move("_OOD", missed="G") == solves("FOOD")


def test_a_solution_is_not_tried_twice_however_it_was_spelt():
    assert move("_OOD", at="bonus solve", tried=("good!", "F O O D")) == solves("HOOD")


def test_with_nothing_left_to_try_it_gives_up_the_bonus_round():
    assert move("_OOD", at="bonus solve", tried=("GOOD", "FOOD", "HOOD")) == {"type": "pass"}


def test_a_bonus_pick_is_not_repeated():
    assert move("_O_N_N_", at="bonus consonant", picks="MR")["letter"] == "G"


def test_when_spinning_is_not_offered_only_vowels_are_hidden():
    words = Lexicon([("BAND", 900), ("BAUD", 50)])
    assert move("BA_D", actions=("solve", "pass"), words=words) == solves("BAUD")


def test_a_vowel_is_bought_when_it_is_the_surest_letter():
    words = Lexicon([(word, 100) for word in ("BAT", "CAP", "MAN", "LAD")])
    assert move("___", words=words) == {"type": "buy", "letter": "A"}
    assert move("___", words=words, actions=("spin", "solve", "pass")) == {"type": "spin"}


def test_it_buzzes_only_when_it_has_an_answer_and_then_gives_it():
    assert move("G___ _O_____", at="toss_up buzz") is None
    assert move("GO_D M_RN_N_", at="toss_up buzz") == {"type": "buzz"}
    assert move("GO_D M_RN_N_", at="toss_up solve") == solves("GOOD MORNING")


def test_a_free_spin_is_used():
    assert move("____", at="standard free_spin") == {"type": "free_spin"}


def test_apostrophes_and_accents_are_read_and_kept():
    assert move("DO_'T") == solves("DON'T")
    assert move("L'HA_IT", language="fr") == solves("L'HABIT")
    assert move("AP_ÈS", language="fr") == solves("APRÈS")


def test_with_no_word_list_it_calls_common_letters_of_the_alphabet():
    call = move("________", at="standard consonant", language="el", words=Lexicon())
    assert call["letter"] in "ΤΣΝ"


def test_an_offensive_word_is_never_its_guess():
    rude = Lexicon([(codecs.decode("FUVG", "rot13"), 9000), ("SHOT", 100)])
    assert move("SH_T", at="bonus solve", words=rude) == solves("SHOT")


def test_the_seed_alone_decides_between_equal_questions():
    def letters():
        return [move("____", "easy", at="standard consonant", seed=s)["letter"] for s in SEEDS]

    assert letters() == letters()
    assert len(set(letters())) > 5
