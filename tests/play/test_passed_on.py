"""Records as they arrive from chat, mail, forums, shells and other solvers."""

import html
import io
import json
import re
import textwrap
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.daily import DAILY_DEPTHS, DayResult, Par, daily_deal
from game.play.deals import Record, numbered_deal
from game.play.notation import RecordError, read_deal_number, read_game, read_games, stream_text, write_record
from game.words import language
from game.words.daily import to_share
from game.words.records import describe_error
from tests.builders import moves

MOVES = "5-A 9-A 4-A 9-K 9-K 8-9"
GAME = Record(numbered_deal(1), moves(MOVES))
TEXT = write_record(GAME)
LAYOUT_GAME = GAME._replace(deal=GAME.deal._replace(number=None))
ROWS = [" ".join(card.code for card in pile) for pile in GAME.deal.piles]
SHORT = numbered_deal(617, open_cards=True, depth=4)
EVERY_FIELD = Record(SHORT, tuple(SHORT.position().legal_moves()[:1]), 754)
SAMPLES = [GAME, LAYOUT_GAME, EVERY_FIELD, EVERY_FIELD._replace(deal=SHORT._replace(number=None))]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(33, 127)} | {32: 0x3000}


def each_line(form):
    return lambda text: "".join(form.format(line) + "\n" for line in text.splitlines())


JOURNEYS = {
    "fence": "```text\n{}```".format,
    "tight fence": lambda text: f"```{text.strip()}```",
    "code": each_line("`{}`"),
    "spoiler": lambda text: f"||{text.strip()}||",
    "bold labels": lambda text: re.sub(r"(?m)^(\w+ ?\d*:)", r"**\1**", text),
    "markdown heading": "## {}".format,
    "markdown escapes": lambda text: text.replace("-", "\\-"),
    "bullets": each_line("- {}"),
    "quoted twice": each_line("> > {}"),
    "quotation marks": lambda text: f"“{text.strip()}”",
    "quoted string": json.dumps,
    "escaped html": lambda text: html.escape(each_line("> {}")(text)).replace(" ", "&nbsp;"),
    "html": lambda text: "<p>" + text.replace("\n", "<br />") + "</p>",
    "bbcode": "[quote=Ann][code]{}[/code][/quote]".format,
    "one line": lambda text: text.replace("\n", " "),
    "one line, with slashes": lambda text: text.strip().replace("\n", " / "),
    "one line, with commas": lambda text: text.strip().replace("\n", ", "),
    "one line, quoted": lambda text: each_line("> {}")(text).replace("\n", " "),
    "no colons": lambda text: text.replace(": ", " "),
    "no colons, one line": lambda text: text.replace(": ", " ").replace("\n", " "),
    "equals signs": lambda text: text.replace(": ", " = "),
    "no spaces after colons": lambda text: text.replace(": ", ":"),
    "full width": lambda text: text.translate(FULL_WIDTH),
    "direction marks": each_line("\u200e{}\u202c"),
    "chat log": each_line("[02/01/2027, 12:01] Ann: {}"),
    "chat message": "Ann — Today at 12:01\nhave a go: {}good luck!\n12:02 PM\n🙂".format,
    "mail": "Subject: Re: Box Kite\nDate: 2027-01-02\n\nHi,\n\n{}\n-- \nAnn\nSent from my phone".format,
    "link below": "{}https://example.org/forum/1-2\n".format,
    "old mac": lambda text: text.replace("\n", "\r"),
    "full stop": lambda text: text.strip() + ".",
}


@pytest.mark.parametrize("journey", JOURNEYS.values(), ids=JOURNEYS)
def test_a_record_survives_being_passed_on(journey):
    for record in SAMPLES:
        assert read_game(journey(write_record(record))) == record


@pytest.mark.parametrize("record", SAMPLES)
def test_a_record_survives_being_wrapped_at_any_width(record):
    for width in range(30, 80):
        assert read_game(textwrap.fill(" ".join(write_record(record).split()), width)) == record


@pytest.mark.parametrize(
    "opening",
    [
        "Box Kite #1",
        "Box Kite 1",
        "Box Kite - Deal 1",
        "Box Kite (game #1)",
        "Box Kite #1: a hard one",
        "Box Kite #1\ndeal: 1",
        "Box Kite #1\nBox Kite\ndeal: 1",
        "Deal 1 is a beast\nBox Kite\ndeal: 1",
        "Harder than deal 5, best time: 12:34\nBox Kite\ndeal: 1",
        "Harder than deal 5\ndeal: 1",
        "Box Kite\nBox Kite\ndeal: 1",
        "Box Kite\n1",
        "1",
        "Can you win deal 1?",
        "Deal no. 1",
        "deal:\n1",
    ],
)
def test_the_number_may_be_in_a_title(opening):
    assert read_game(f"{opening}\nmoves: {MOVES}") == GAME


@pytest.mark.parametrize(
    "form",
    ["{n}. {move} ", "{n}.{move}, ", "{n}) {move}\n", "\n{n}: {move}", "\nMove {n}: {move}", "\n* {move}"],
)
@pytest.mark.parametrize("label", ["moves: ", ""])
def test_moves_may_be_numbered_or_listed(label, form):
    listed = "".join(form.format(n=n, move=move) for n, move in enumerate(GAME.moves, 1))
    assert read_game(f"deal: 1\n{label}{listed}") == GAME


@pytest.mark.parametrize("arrow", ["→", " to ", " — ", "-->", "ー", "-\n", "-&gt;"])
def test_any_arrow_is_a_hyphen(arrow):
    assert read_game(TEXT.replace("-", arrow)) == GAME


@pytest.mark.parametrize(
    "form", [": {row}", "{row}", "{n}: {row}", "{n}. {row}", "| {n} | {row} |", "Column {n}: {row}"]
)
@pytest.mark.parametrize("above", ["", "Box Kite #1\n", "Foundations: H-A C-A D-A S-A\nTalon:\n"])
def test_other_solvers_layouts_are_read(above, form):
    rows = "".join(form.format(n=n, row=row) + "\n" for n, row in enumerate(ROWS, 1))
    assert read_game(f"{above}{rows}moves: {MOVES}") == LAYOUT_GAME


def test_face_down_cards_may_be_in_angle_brackets():
    rows = "\n".join(re.sub(r"(\w\w) ", r"<\1> ", row) for row in ROWS)
    assert read_game(rows) == Record(LAYOUT_GAME.deal)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_gives_the_encoding(encoding):
    data = ("\ufeff" + TEXT.replace("-", "→").replace("\n", "\r\n")).encode(encoding)
    assert read_game(stream_text(io.BytesIO(data))) == GAME


def test_moves_that_another_shell_appended_are_never_lost():
    more = f"moves: {MOVES}\r\n"
    assert read_game(stream_text(io.BytesIO(b"deal: 1\r\n" + more.encode("utf-16-le")))) == GAME
    for appended in (more, f" {more}"):
        with pytest.raises(RecordError):
            read_game(stream_text(io.BytesIO("deal: 1\r\n".encode("utf-16") + appended.encode())))


def test_a_deal_number_may_be_full_width():
    assert read_deal_number("＃１，６１７") == 1617


@pytest.mark.parametrize(
    "text",
    [
        "Box Kite\ndeal 617\nBox Kite\ndeal: 2",
        "Box Kite #617\nBox Kite #2",
        "Box Kite\n617\nBox Kite\ndeal: 2",
        "617\nBox Kite\ndeal: 2",
        "Deal 617\nBox Kite\ndeal: 2",
        "Box Kite deal: 617 Box Kite deal: 2",
        "deal 617\ndeal 2",
        "617\n2",
        "deal 617: winnable in 2 moves\nmoves: 1-9 1-K\ndeal 2: unwinnable\n2 games: 1 won",
    ],
)
def test_no_record_is_skipped(text):
    assert [record.deal.number for record in read_games(text)] == [617, 2]


@given(
    st.lists(
        st.tuples(st.sampled_from(SAMPLES), st.sampled_from(list(JOURNEYS.values()))), min_size=1, max_size=3
    )
)
def test_a_file_of_records_from_anywhere_is_read_whole_or_refused(parts):
    text = "\n".join(journey(write_record(record)) for record, journey in parts)
    with suppress(RecordError):
        assert read_games(text) == [record for record, _ in parts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Box Kite\ndael 617\nBox Kite\ndeal: 2", "line 2: 'dael 617' is not a"),
        ("Box Kite #2\ndeal: 1", "line 1: this names another game than line 2"),
        (TEXT + "Now try deal 2\nmoves: 1-2", "line 4: this names another game than line 2"),
        (TEXT + "deal 2: unwinnable", "line 4: this names another game than line 2"),
        ("Box Kite\ndeal: six hundred\n" + TEXT, "line 1: the record gives no deal"),
        (TEXT + "depth 4x", "line 4: 'depth 4x' is not a"),
        (TEXT + "5 A", "line 4: '5 A' is not a"),
        (TEXT + "Box Kite\n", "line 4: no game here"),
        ("Box Kite daily, 31 Feb 2027", "line 1: no game here"),
        ("deal: 1\nmoves: 5-A oops 9-A", "line 2: move 2, 'oops'"),
        ("deal: 1\nmoves: 5-A 9A thanks", "line 2: move 2, '9A'"),
        ("deal: 1\nmoves: 5-A 94", "line 2: move 2, '94'"),
        ("deal: 1 depth: x cards: open", "line 1: 'x' is not a depth"),
        (TEXT + "deal 1 depth 4: already won", "line 4: this names another game"),
        ("Is it deal 1 or deal 2?", "line 1: this names another game"),
        ("Box Kite #2\n" + "\n".join(ROWS), "line 1: this names another game"),
        ("5-A 9-A\n" + TEXT, "line 1: the record gives no deal"),
        (TEXT + "mvoes: 1-2", "line 4: move 7, 'mvoes:'"),
        (TEXT + "5 to ace", "line 4: move 7, '5-ace'"),
        (TEXT + "then 5A", "line 4: move 7, 'then'"),
        ("&#" + "1" * 5000, "line 1: no game here"),
        (TEXT + "12", "line 4: '12' is not a"),
        (TEXT + "dept: 4", "line 4: 'dept: 4' is not a"),
        ("deal: 1\ndepth four", "line 2: 'depth four' is not a"),
        ("deal: 1 000", "line 1: '1 000' is not a deal number"),
        ("deal: 1.000", "line 1: '1.000' is not a deal number"),
        ("deal: 6²", "line 1: '6²' is not a deal number"),
        ("deal: 1\n617", "line 2: '617' is not a"),
        ("\n".join(ROWS * 2), "line 13: a record has no 'pile 13'"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_what_could_mean_two_things_is_refused_with_the_cause(text, expected):
    with pytest.raises(RecordError) as error:
        read_games(text)
    assert expected in describe_error(error.value)


REMARKS = [
    "Thanks: Bo",
    "Thanks, Bo",
    "Cards hate me",
    "Cards: the worst I have seen",
    "Cards open would be easier",
    "Depth 4 is easier",
    "Time flies",
    "My best time: 3:10",
    "Deal 2 was harder",
    "Now try deal 2",
    "Game 2",
    "Pile 3: what a mess",
    "Nice moves: well done",
    "I should have played 3-7 sooner",
    "3 tries so far",
    "Score: 120",
    "Tim 12:01",
    "Box Kite is fun",
    "Box Kite cards are pretty",
    "Box Kite, 2 Jan 2027",
    "I love Box Kite",
    "Tel. 555-0100",
    "Gr\ufffd\ufffde, Bo",
    "https://example.org/deal-5",
]


@pytest.mark.parametrize("remark", REMARKS)
def test_a_remark_on_any_line_changes_nothing(remark):
    for record in SAMPLES:
        lines = write_record(record).splitlines()
        for place in range(len(lines) + 1):
            assert read_games("\n".join([*lines[:place], remark, *lines[place:]])) == [record]


def test_a_remark_may_follow_on_the_same_line():
    for record in SAMPLES:
        assert read_game(write_record(record).replace("\n", " (see you at 5)\n")) == record


@pytest.mark.parametrize("name", ["Game-42.pso", "deal_42.txt", "saves/game 42.txt"])
def test_a_file_name_gives_its_deal(name):
    assert read_game(name) == Record(numbered_deal(42))


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_a_shared_daily_result_opens_the_deal_of_its_day(code):
    language.use(code)
    for month in range(1, 13):
        day, depth = date(2026, month, 2 * month), DAILY_DEPTHS[month % 3 > 0]
        shared = to_share(
            DayResult(day, depth, 150, 500, 48, month % 2 == 0, month), Par(144 + month), month > 6
        )
        record = Record(daily_deal(day, depth))
        for text in (shared, "Bo: " + shared.replace("\n", " "), f"{shared}\n{write_record(record)}"):
            assert read_games(text) == [record]


def test_an_archive_is_not_a_text_file():
    with pytest.raises(RecordError) as error:
        stream_text(io.BytesIO(b"PK\x03\x04" + TEXT.encode()))
    assert "not a text file" in describe_error(error.value)
