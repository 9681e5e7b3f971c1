"""What the text commands print."""

from collections.abc import Mapping
from typing import NamedTuple

from game.analysis.solver.verdicts import Verdict
from game.rules import Outcome
from game.words.language import _, ngettext, pgettext

Result = Verdict | Outcome


class Share(NamedTuple):
    """A share is a proportion of some games, with its 95% confidence interval."""

    games: int
    value: float
    low: float
    high: float


def describe_verdict(verdict: Verdict, moves: int, has_tether: bool) -> str:
    if verdict is Verdict.UNKNOWN:
        return _("unknown: the search reached its limit")
    if verdict is Verdict.UNWINNABLE:
        if has_tether:
            return _("unwinnable: every line was tried")
        return _("unwinnable: no pile has an ace or a king at the bottom")
    if not moves:
        return _("already won")
    return ngettext("winnable in {moves} move", "winnable in {moves} moves", moves).format(moves=moves)


def describe_ending(outcome: Outcome, moves: int, home: int, dealt: int) -> str:
    if outcome is Outcome.WON:
        words = ngettext(
            "won after {moves} move, with {home} of {dealt} cards home",
            "won after {moves} moves, with {home} of {dealt} cards home",
            moves,
        )
    else:
        words = ngettext(
            "lost after {moves} move, with {home} of {dealt} cards home",
            "lost after {moves} moves, with {home} of {dealt} cards home",
            moves,
        )
    return words.format(moves=moves, home=home, dealt=dealt)


def describe_summary(counts: Mapping[Result, int], of_all: Share, of_tethered: Share | None) -> str:
    if Verdict.WINNABLE in counts:
        result = pgettext("share of games", "winnable")
        totals = ngettext(
            "{games:,} game: {winnable:,} winnable, {unwinnable:,} unwinnable, {unknown:,} unknown",
            "{games:,} games: {winnable:,} winnable, {unwinnable:,} unwinnable, {unknown:,} unknown",
            of_all.games,
        )
    else:
        result = pgettext("share of games", "won")
        totals = ngettext(
            "{games:,} game: {won:,} won, {lost:,} lost",
            "{games:,} games: {won:,} won, {lost:,} lost",
            of_all.games,
        )
    overall = _("{result}: {value:.1%} (95% confidence interval {low:.1%} to {high:.1%}) of all")
    lines = [
        totals.format(games=of_all.games, **{key.value: count for key, count in counts.items()}),
        overall.format(result=result, **of_all._asdict()),
    ]
    if of_tethered:
        tethered = _(
            "{result}: {value:.1%} (95% confidence interval {low:.1%} to {high:.1%}) "
            "of the {games:,} with a tether"
        )
        lines.append(tethered.format(result=result, **of_tethered._asdict()))
    return "\n".join(lines)


def progress_unit() -> str:
    return pgettext("as in 5 game/s", "game")


def worker_died() -> str:
    return _("a worker process ended unexpectedly")
