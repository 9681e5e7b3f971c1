import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.deals import DEPTHS, LAST_DEAL, Record, numbered_deal
from game.play.notation import (
    RecordError,
    read_deal_number,
    read_file,
    read_game,
    read_games,
    write_record,
)
from game.play.notation.terms import MOST_BYTES, MOST_MOVES
from game.words.records import describe_error
from tests.builders import card, moves
from tests.strategies import sessions

GAME = Record(numbered_deal(1), moves("5-A 9-A 4-A 9-K 9-K 8-9"))
TEXT = "Box Kite\ndeal: 1\nmoves: 5-A 9-A 4-A 9-K 9-K 8-9\n"
LAYOUT_GAME = GAME._replace(deal=GAME.deal._replace(number=None))
LAYOUT = write_record(LAYOUT_GAME)

TYPINGS = {
    "lower case": str.lower,
    "upper case": str.upper,
    "ten": lambda text: text.replace(" T", " 10"),
    "suit signs": lambda text: text.translate(str.maketrans("CSHD", "♣♠♥♦")),
    "emoji": lambda text: text.replace("H", "♥\ufe0f"),
    "commas": lambda text: text.replace("A ", "A,").replace("D ", "D, "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "spaces": lambda text: text.replace(" ", "  \xa0").replace(":", " :").replace("\n", " \n "),
    "en dash": lambda text: text.replace("-", "–"),
    "angle": lambda text: text.replace("-", ">"),
    "arrow": lambda text: text.replace("-", " -> "),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "title": lambda text: "Deal of the day: a hard one\n2027\n" + text,
    "no heading": lambda text: text.removeprefix("Box Kite\n"),
    "a move a line": lambda text: text.replace("-A ", "-A\n"),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
}


def complaint(text, read=read_game):
    with pytest.raises(RecordError) as error:
        read(text)
    return describe_error(error.value)


def test_a_record_is_written_in_the_documented_form():
    assert write_record(GAME) == TEXT
    assert LAYOUT.splitlines()[1] == "pile 1: 3D TC AD 2S QC 9D 9H KD"


@given(sessions(), st.booleans(), st.none() | st.integers(0, 10**6))
def test_what_is_written_reads_back(session, numbered, seconds):
    record = Record(
        session.deal if numbered else session.deal._replace(number=None), session.now.moves(), seconds
    )
    assert read_game(write_record(record)) == record


@pytest.mark.parametrize("retype", TYPINGS.values(), ids=TYPINGS)
def test_records_read_the_same_as_people_type_them(retype):
    assert read_game(retype(TEXT)) == GAME
    assert read_game(retype(LAYOUT)) == LAYOUT_GAME


@pytest.mark.parametrize(
    "text", ["1000", "#1000", "1,000", "#ms1000", "MS 1,000", " 01000\r\n", "Deal #1000"]
)
def test_a_deal_number_alone_is_a_game(text):
    assert read_deal_number(text) == 1000
    assert read_game(text) == read_game(f"deal: {text}") == Record(numbered_deal(1000))


@pytest.mark.parametrize(
    "text", ["", "0", "-5", "1.5", "1,00", "617 618", "²", str(LAST_DEAL + 1), "9" * 9999]
)
def test_what_is_no_deal_number_is_refused_briefly(text):
    assert len(complaint(text, read_deal_number)) < 120


def test_a_large_ms_deal_is_refused_by_name():
    assert read_deal_number("ms31999") == 31999
    assert "ms32000 is a different shuffle" in complaint("#ms32000")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TEXT + "\n1-3", "line 5: move 7, 1-3: the K♦ cannot go on the 7♥"),
        (TEXT + "1-13", "line 4: move 7, '1-13': piles run from 1 to 12"),
        (TEXT + "A-1", "line 4: move 7, 'A-1': a card on a foundation never moves again"),
        (TEXT + "1-", "line 4: move 7, '1-': moves are written"),
        (TEXT + "deal: 2", "line 4: deal was given on line 2"),
        (TEXT + "cards: shut", "line 4: cards can only be 'open'"),
        (TEXT + "time: 1:75", "line 4: '1:75' is not a time"),
        (TEXT + TEXT, "line 5: a second game starts here"),
        ("Box Kite\ncard: open\ndeal: 1", "line 2: 'card: open' is not a"),
        ("deal: 1\n5A", "line 2: move 1, '5A': moves are written"),
        ("moves: 5-A", "line 1: the record gives no deal"),
        ("hello", "line 1: no game here"),
        (" \n", "there is no game here"),
        (LAYOUT + "deal: 1", "line 15: a record gives a deal number or twelve piles, not both"),
        (LAYOUT.replace("3D TC", "TC", 1), "line 2: a pile is dealt 8 cards, not 7"),
        (LAYOUT.replace("3D TC", "1D TC", 1), "line 2: '1D' is not a card"),
        (LAYOUT.replace("pile 12", "pile 13"), "line 13: a record has no 'pile 13'"),
        (LAYOUT.replace(LAYOUT.splitlines()[3], ""), "line 13: a layout has twelve piles; pile 3 is missing"),
        (LAYOUT.replace("8H 8H", "7H 7H"), "four 7♥, no 8♥"),
        (LAYOUT.replace("3D TC", "KD TC", 1), "line 2: two K♦, one 3♦ (one ace and one king"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_wrong_record_names_the_line_and_the_cause(text, expected):
    assert expected in complaint(text)


def test_several_records_read_as_several_games():
    assert read_games(TEXT + "\n" + LAYOUT) == [GAME, LAYOUT_GAME]


def test_limits_are_checked_before_any_move_is():
    assert "1 MB" in complaint("♥" * (MOST_BYTES // 3 + 1))
    assert "100,000 moves" in complaint("deal: 1\nmoves: " + "1-1 " * (MOST_MOVES + 1))
    assert "move 1," in complaint("deal: 1\nmoves: " + "1-1 " * MOST_MOVES)


def test_every_failure_to_read_a_file_is_a_record_error(tmp_path):
    path = tmp_path / "game.txt"
    assert "cannot read" in complaint(path, read_file)
    assert "cannot read" in complaint(tmp_path, read_file)
    assert "cannot read" in complaint("a\0b", read_file)
    path.write_text(TEXT.replace("-", "–"), encoding="cp1252")
    assert "line 3: move 1, '5\ufffdA' is not UTF-8" in complaint(path, read_file)
    path.write_bytes(b" " * (MOST_BYTES + 1))
    assert "1 MB" in complaint(path, read_file)


@settings(max_examples=300)
@given(
    st.sampled_from(["", TEXT, LAYOUT]),
    st.integers(0, 450),
    st.integers(0, 9),
    st.text() | st.text("0123:-,AK \n"),
)
def test_any_text_gives_a_game_or_one_clear_line(text, start, length, noise):
    start %= len(text) + 1
    try:
        record = read_game(text[:start] + noise + text[start + length :])
    except RecordError as error:
        assert describe_error(error).isprintable()
        assert len(describe_error(error)) < 200
    else:
        assert read_game(write_record(record)) == record


def test_a_short_game_says_its_depth():
    assert write_record(Record(numbered_deal(1, depth=4))) == "Box Kite\ndeal: 1\ndepth: 4\n"
    assert read_game("deal: 1\ndepth: 4").deal.piles[0] == tuple(map(card, ["5H", "AH", "4D", "TS"]))
    assert read_game("Try deal 1 at depth 4!") == Record(numbered_deal(1, depth=4))
    assert read_game(TEXT + "depth: 8") == GAME


@pytest.mark.parametrize("depth", DEPTHS)
def test_a_layout_of_any_depth_reads_back_with_or_without_its_depth_line(depth):
    record = Record(numbered_deal(617, depth=depth)._replace(number=None))
    text = write_record(record)
    assert read_game(text) == read_game(text.replace(f"depth: {depth}\n", "")) == record


def test_a_wrong_short_game_names_the_cause():
    text = write_record(Record(numbered_deal(1, depth=4)._replace(number=None)))
    assert complaint("deal: 1\ndepth: 9") == "line 2: '9' is not a depth from 2 to 8"
    assert complaint(text.replace("depth: 4", "depth: 5")) == "line 2: a pile is dealt 5 cards, not 4"
    assert "start on the foundations at depth 4" in complaint(text.replace("5H AH", "AH AH", 1))
