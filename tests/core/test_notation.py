import re
from itertools import zip_longest
from random import Random

import pytest

from scorpion_core.notation import NotationError, read_position, write_position
from scorpion_core.parsing.files import decode_text
from scorpion_core.rules.cards import DECK
from scorpion_core.rules.rule_sets import RULE_SETS
from tests.core.solver.oracle import scrambled
from tests.core.solver.samples import dealt, random_moves

POSITION = dealt("classic", 91)
TEXT = """\
<4D> <TH> <5D> 9D AS JC QH
<JS> <5C> <5S> JH TD 2H 2C
<KS> <8S> <KH> 6H JD 3H QS
<4H> <2S> <6C> KC 4C 3D 8D
6S 4S AC 7H 8H 7C TC
9C AH 9S 7S 7D 2D AD
QD 3S TS QC 5H 8C KD
Reserve: 9H 6D 3C
"""


def with_suits(symbols):
    return re.sub(r"(?<=[2-9ATJQK])[SHDC]", lambda suit: symbols["SHDC".index(suit[0])], TEXT)


def labelled(pattern):
    *columns, reserve = TEXT.splitlines()
    return "\n".join([*(pattern.format(n) + line for n, line in enumerate(columns, 1)), reserve])


def remarked(mark):
    """With each column's face-down cards, as one string, passed through `mark`."""
    return re.sub(r"<.*>", lambda cards: mark(re.sub("[<>]", "", cards[0])), TEXT)


def as_rows(text, separator, heading=True):
    *columns, reserve = text.splitlines()
    rows = zip_longest(
        *([str(n)] * heading + line.split() for n, line in enumerate(columns, 1)), fillvalue=""
    )
    return "\n".join([*(separator.join(cell.ljust(4) for cell in row) for row in rows), reserve])


TYPED = {
    "square brackets": TEXT.replace("<", "[").replace(">", "]"),
    "round brackets": TEXT.replace("<", "(").replace(">", ")"),
    "one pair of brackets": remarked("<{}>".format),
    "face down in lower case": remarked(str.lower),
    "face down before a bar": remarked("{} |".format),
    "a bar on every line": re.sub(r"(?m)^(?=6S|9C|QD)", "| ", remarked("{}|".format)),
    "bars between all cards": TEXT.replace(" ", " | "),
    "a space before the suit": with_suits([f" {suit}" for suit in "♠♥♦♣"]),
    "symbol first": re.sub(r"([2-9ATJQK])([♠♥♦♣])", r"\2\1", with_suits("♠♥♦♣")),
    "piles": labelled("Pile {}: "),
    "hashes": labelled("#{} "),
    "piles with hashes": labelled("Pile #{}: "),
    "bare numbers": labelled("{}\t"),
    "numbers in brackets": labelled("({}) "),
    "labels on their own lines": labelled("Pile {}:\n"),
    "a comment like a label": "#1 9S KD\n" + TEXT,
    "talon": TEXT.replace("Reserve", "Talon"),
    "a title like a label": "Talon trouble again\n" + TEXT,
    "reserve on the next line": TEXT.replace("Reserve: ", "Reserve:\n"),
    "a board": as_rows(TEXT, " "),
    "as written": TEXT,
    "tens": TEXT.replace("T", "10"),
    "lower case": TEXT.replace("T", "10").lower(),
    "symbols": with_suits("♠♥♦♣"),
    "outlined symbols": with_suits("♤♡♢♧"),
    "emoji": with_suits([suit + "\ufe0f" for suit in "♠♥♦♣"]),
    "suit first": re.sub(r"([2-9ATJQK])([SHDC])", r"\2\1", TEXT),
    "commas": TEXT.replace(" ", ", "),
    "tabs": TEXT.replace(" ", "\t"),
    "a spreadsheet": "".join(f'"{line}";;\n'.replace(" ", '";"') for line in TEXT.splitlines()) + ";;;\n",
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "brackets run together": TEXT.replace("> <", "><"),
    "room in the brackets": TEXT.replace("<", "< ").replace(">", " >"),
    "blank lines": "\n \n" + TEXT.replace("\n", "\n\n"),
    "a title": "Tuesday's deal, as of move 1\n-----\n" + TEXT,
    "a numbered title": "3. Best of the week\n" + TEXT,
    "comments": "# 9S KD\n" + TEXT.replace("\n", " # seen\n"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "numbered columns": labelled("{}: "),
    "named columns": labelled("Column {} "),
    "reserve first": "reserve 9H 6D 3C\n" + TEXT.partition("Reserve")[0],
    "reserve face down": TEXT.replace("9H 6D 3C", "<9H> <6D> <3C>"),
    "terminal colours": TEXT.replace("QH", "\x1b[31mQH\x1b[0m"),
}


def test_it_writes_the_notation_of_the_rules():
    assert write_position(POSITION) == TEXT


@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_reads_what_it_writes(rules):
    for seed in range(20):
        for _, position in random_moves(scrambled(rules, seed), Random(seed), 15):
            assert read_position(write_position(position), rules) == position


@pytest.mark.parametrize("style", TYPED)
def test_it_reads_positions_as_people_type_them(style):
    assert read_position(TYPED[style], "classic") == POSITION


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_it_reads_files_as_editors_save_them(encoding):
    assert read_position(decode_text(TYPED["symbols"].encode(encoding)), "classic") == POSITION


def test_it_reads_a_title_in_a_windows_code_page():
    assert read_position(decode_text(f"Donne préférée\n{TEXT}".encode("cp1252")), "classic") == POSITION


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("7C", "9d", "9D is doubled, on line 1 and line 5. 7C is missing."),
        ("7C TC", "7C TC 7c", "7C is doubled, on line 5."),
        (" 7C", "", "7C is missing. Line 5 has only 6 cards."),
        ("7C", "1C", "Line 5: 1C is not a card"),
        ("<TH>", "<TH", "Line 1: <TH is not a card"),
        ("<TH>", "<??>", "Line 1: <??> is not a card"),
        ("7C", "7\0C", "Line 5: '7\\x00C' is not a card"),
        ("7C", "<7C>", "Line 5: face-down 7C lies on a face-up card."),
        ("9D AS JC QH", "<9D> <AS> <JC> <QH>", "Line 1: the last card of a column is never face down."),
        (" 3C", "", "Line 8: the reserve holds three cards or none, not 2."),
        ("Reserve: 9H 6D 3C", "", "9H 6D 3C are missing. If they are the reserve"),
        ("Reserve: ", "", 'this has 8. If line 8 is the reserve, begin it with "Reserve:".'),
        ("3C\n", "3C\nReserve: -\n", "Line 9: the reserve was already given on line 8."),
        ("TC\n", "TC ", "but this has 6"),
        ("6S 4S", "6: 6S 4S", "Line 5 is column 6, but column 5 is due."),
        (TEXT, as_rows(TEXT, " ", heading=False), "Line 1 looks like a row of the board"),
        (TEXT, remarked("{};".format), "Line 1: the ; may mark face-down cards"),
        (TEXT, remarked(str.lower).replace("7C", "7c"), "Line 5: lower case, as in 7c, may mark"),
        (TEXT, remarked(str).replace("4D", "4d"), "Line 1: lower case, as in 4d, may mark"),
        ("<4D> <TH> <5D>", "*4D *TH *5D", "Line 1: *4D is not a card"),
        (TEXT, as_rows(TEXT.replace(" 7C", ""), " "), "7C is missing. Column 5 has only 6 cards."),
        (TEXT, "", "There are no cards here."),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(NotationError, match=re.escape(message)):
        read_position(TEXT.replace(old, new), "classic")


@pytest.mark.parametrize("separator", [" ", "\t", ",", " | "])
def test_it_reads_a_board_with_columns_of_any_length(separator):
    for _, position in random_moves(dealt("wasp", 91), Random(1), 30):
        text = write_position(position) + ("" if position.reserve else "Reserve: spent")
        assert read_position(as_rows(text, separator), "wasp") == position


def test_a_board_that_has_lost_its_spacing_is_refused():
    board = as_rows(TEXT.replace(" JC QH", "").replace("8C KD", "8C KD JC QH"), " ")
    with pytest.raises(NotationError, match="Line 7: '2H' is not in line"):
        read_position(re.sub(" +", " ", board), "classic")


def test_a_bare_reserve_label_above_seven_columns_is_a_spent_reserve():
    columns = TEXT.replace("\nReserve:", "")
    assert read_position(f"Reserve:\n{columns}", "classic") == read_position(columns, "classic")


@pytest.mark.parametrize("separator", [" ", " | ", ";"])
def test_a_position_may_have_no_card_face_down(separator):
    assert not any(read_position(remarked(str).replace(" ", separator), "classic").hidden)


def test_line_numbers_count_titles_and_blank_lines():
    with pytest.raises(NotationError, match="on line 3 and line 7"):
        read_position("A title\r\n\r\n" + TEXT.replace("7C", "9D"), "classic")


def test_a_suit_may_be_absent_only_where_suits_leave():
    text = "AS\nKS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n-\n\u2013\nempty\n-\n-\nReserve: spent"
    assert read_position(text, "wasp").cleared == "HDC"
    with pytest.raises(NotationError, match="leaves the table only in clearing and wasp"):
        read_position(text, "classic")
    with pytest.raises(NotationError, match="Line 2 ends in a finished suit"):
        read_position(text.replace("AS", "-").replace("2S", "2S AS"), "clearing")


def test_damaged_text_is_read_whole_or_refused():
    chance, data, refused = Random(0), TEXT.encode(), 0
    for _ in range(500):
        start = chance.randrange(len(data))
        junk = bytes(chance.choices(b"<>-:#, \n\0\xe2\xff109KS", k=chance.randrange(4)))
        try:
            position = read_position(
                decode_text(data[:start] + junk + data[start + chance.randrange(4) :]), "wasp"
            )
        except NotationError:
            refused += 1
        else:
            assert sorted(sum(position.columns, position.reserve)) == sorted(DECK)
    assert 0 < refused < 500


def spread(*places):
    """A position whose only cards are in these columns, and its lines as PySolFC prints them."""
    piles = iter(["<KS> QS JS TS", "9S 8S 7S", "6S 5S 4S"])
    lines = [next(piles) if place in places else "" for place in range(7)]
    marked = "\n".join(line or "-" for line in lines)
    return read_position(f"{marked}\nReserve: 3S 2S AS", "clearing"), "".join(f"{line}\n" for line in lines)


@pytest.mark.parametrize("places", [(0, 3, 6), (0, 1, 2), (4, 5, 6), (1, 3, 5)])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_an_empty_line_is_an_empty_column_where_that_makes_seven(places, ending):
    position, columns = spread(*places)
    for text in (f"Talon: 3S 2S AS\nFounds: H-K C-K D-K\n{columns}", f"{columns}Talon: <3S> <2S> <AS>"):
        assert read_position(text.replace("\n", ending), "clearing") == position


def test_empty_lines_that_could_be_other_columns_are_refused():
    with pytest.raises(NotationError, match="Write - for an empty column"):
        read_position(f"Talon: 3S 2S AS\n\n{spread(1, 3, 5)[1]}", "clearing")
