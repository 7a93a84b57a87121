import unicodedata

import pytest

from scorpion_server.store.people.name_keys import name_key, skeletons_of, typed_key


def look_alike(one, other):
    return any(ours == theirs for ours, theirs in zip(skeletons_of(one), skeletons_of(other), strict=True))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Marco", "M\u0430rco"),
        ("marco", "\u041cARC\u041e"),
        ("Marco", "Marc0"),
        ("Marco", "rnarco"),
        ("Marco", "M\u200d\u0430rco\ufe0f"),
        ("Marco", "\U0001d40c\U0001d41arco"),
        *(("Alice", f"Ali{each}ce") for each in "\u2065\ufff0\U000e0080\u00ad\U0001d159"),
        ("Alice", "A\u04cfice"),
        ("Alice", "Al\u04cfce"),
        ("Alice", "Ali\u0307ce"),
        ("Al", "\U0001ccd6\U0001ccde"),
        ("Bill", "BiII"),
        ("Ian", "\u0456an"),
        ("Zoë", "Zo\u0451"),
        ("Hope", "\u041d\u043e\u0440\u0435"),
        ("O'Dell", "O\u2019Dell"),
        ("O'Dell", "O\u00b4Dell"),
        ("Ann-Li", "Ann\u2013Li"),
        ("\u30ab", "\u529b"),
        ("\u0639\u0644\u064a", "\u0639\u0644\u06cc"),
    ],
)
def test_lookalikes_share_a_skeleton(one, other):
    assert look_alike(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Kai", "Kal"),
        ("Jose", "José"),
        ("Marco", "Марко"),
        ("Ann Li", "AnnLi"),
        ("蠍", "蛇"),
        ("Ann 12", "Ann 13"),
    ],
)
def test_other_names_do_not(one, other):
    assert not look_alike(one, other)


def test_keyboards_differ_in_punctuation_and_not_in_letters():
    assert {typed_key(f"o{mark}DELL") for mark in "'`\u2018\u2019\u02bc\u00b4\uff07"} == {"o'dell"}
    assert typed_key("Marco") != typed_key("M\u0430rco")


def test_turkish_names_are_typed_in_either_case():
    assert typed_key("I\u015f\u0131k") == typed_key("I\u015eIK") == typed_key("\u0131\u015f\u0131k")
    assert typed_key("\u0130pek") == typed_key("ipek") == typed_key("IPEK")


def test_case_is_folded_as_python_folds_it_and_in_letters_that_are_newer():
    for letter in map(chr, range(0x20000)):
        if letter.casefold() != letter:
            folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", letter).casefold())
            assert name_key(letter) == folded
    assert name_key("\U00010d50\ua7cb") == "\U00010d70\u0264"
