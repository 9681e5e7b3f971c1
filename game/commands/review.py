"""The review command."""

from contextlib import closing

from game.analysis.review.findings import Mistake, Review
from game.analysis.review.review import review
from game.commands.games import Games
from game.commands.parallel import cores, in_order
from game.commands.reports import json_line, progress
from game.play.deals import Record
from game.play.notation.writer import write_remark
from game.words.review_report import describe_review


def report_reviews(arguments: list[str], as_json: bool, jobs: int | None, depth: int | None) -> None:
    games = Games(arguments, depth)
    records = (session.record() for session in games)
    reviews = in_order(_review, records, min(jobs or cores(), games.count))
    with closing(reviews), progress(games.count) as print_one:
        for record, found in reviews:
            if as_json:
                print_one(_as_json(record, found))
            else:
                print_one(write_remark(record.deal, describe_review(found)))


def _review(record: Record) -> tuple[Record, Review]:
    return record, review(record)


def _as_json(record: Record, found: Review) -> str:
    assert found.summary
    return json_line(
        record.deal,
        chance=found.chances,
        mistakes=list(map(_fields, found.marks.mistakes)),
        inaccuracies=list(map(_fields, found.marks.inaccuracies)),
        luck_by_move=found.luck[1:],
        **found.summary._asdict(),
    )


def _fields(mistake: Mistake) -> dict[str, object]:
    fault, pile, card, other, number = mistake.reason
    return {
        "at": mistake.at,
        "played": list(map(str, mistake.played)),
        "better": list(map(str, mistake.better)),
        "cost": mistake.cost,
        "extra_moves": mistake.extra_moves,
        "reason": fault,
        "pile": None if pile is None else pile + 1,
        "card": card and card.code,
        "other": other and other.code,
        "number": number,
    }
