from engine.bots import Lexicon

WORDS = Lexicon([("CAT", 100), ("COT", 5000), ("CUT", 10), ("CATS", 9000), ("SCAT", 9000)])


def fitting(tiles, letters, vocabulary=100):
    return [word for word, _ in WORDS.fitting(tiles, letters, vocabulary)]


def test_words_of_the_right_length_come_commonest_first():
    assert fitting("C_T", "AOU") == ["COT", "CAT", "CUT"]


def test_a_blank_holds_only_the_letters_given():
    assert fitting("C_T", "AU") == ["CAT", "CUT"]
    assert fitting("C_T", "") == []


def test_a_small_vocabulary_lacks_the_rare_words():
    assert fitting("C_T", "AOU", vocabulary=3) == ["COT"]
