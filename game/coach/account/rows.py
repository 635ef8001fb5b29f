"""Counts the rows of an account, once their subjects are chosen."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from game.coach.account.figures import Detail, Figure, Row, Subject
from game.coach.account.kinds import Kind
from game.coach.account.noise import error_of, is_sure
from game.coach.account.origins import origin_of, unnamed
from game.coach.account.sheet import Sheet
from game.coach.account.tally import Lines, Pair, Tally, largest_sums
from game.play.books import NONE
from game.rules import Character, Move, MoveToken, Play, Space, View

_NAMED_DETAILS = 4
_MOSTLY = 0.7


def count_rows(view: View, sheet: Sheet, subjects: Sequence[Subject]) -> Iterator[Row]:
    pair = sheet.pair
    for subject, lines in zip(subjects, sheet.claims(subjects), strict=True):
        played, best = sheet.points(subject, lines)
        details = [*_details(pair, lines), *_head_start(pair, subject)]
        places = (space for tally in pair for space in _spaces(view, subject, tally.move))
        is_reply = subject.kind is Kind.RIVALS_BUILD
        yield Row(
            subject,
            _figure(pair[0], lines[0], played),
            _figure(pair[1], lines[1], best),
            error_of(best - played),
            is_sure(best - played),
            tuple(sorted(details, key=lambda each: -abs(each.points))),
            _rival(pair, subject, lines),
            tuple(dict.fromkeys(places)),
            pair[0].commonest_play(np.unique(pair[0].step[lines[0]])) if is_reply else None,
        )


def _figure(tally: Tally, lines: Any, points: Any) -> Figure:
    own = tally.points[lines[tally.own[lines]]].sum() / tally.worlds
    return Figure(float(points.mean()), float(own), tally.share_of(lines))


def _details(pair: Pair, lines: Lines) -> Iterator[Detail]:
    """The largest cards and districts that are sure, and all else by its source."""
    counted = [some[tally.lead[some] != 0] for tally, some in zip(pair, lines, strict=True)]
    origins = [tally.origins(some) for tally, some in zip(pair, counted, strict=True)]

    def detail(code: int) -> Detail:
        played, best = (it.by_world(counted[at][origins[at] == code]) for at, it in enumerate(pair))
        sure = is_sure(best - played, one_in_many=code != unnamed(code))
        return Detail(origin_of(code), float(played.mean()), float(best.mean()), sure)

    points = np.append(-pair[0].lead[counted[0]], pair[1].lead[counted[1]])
    codes = [code for code, _ in largest_sums(np.concatenate(origins), points)]
    largest = [code for code in codes if code != unnamed(code)][:_NAMED_DETAILS]
    named = [code for code in largest if detail(code).sure]
    origins = [np.where(np.isin(each, named), each, unnamed(each)) for each in origins]
    return map(detail, sorted({it if it in named else unnamed(it) for it in codes}))


def _head_start(pair: Pair, subject: Subject) -> Iterator[Detail]:
    played, best = (tally.head_start_in(subject.kind.value.parts) for tally in pair)
    if played.any() or best.any():
        yield Detail(None, float(played.mean()), float(best.mean()), is_sure(best - played))


def _rival(pair: Pair, subject: Subject, lines: Lines) -> int | None:
    """The one who mostly makes the plays, or else whose points they mostly are."""
    who = [it.actor if subject.kind is Kind.RIVALS_BUILD else it.seat for it in pair]
    seats = np.append(who[0][lines[0]], who[1][lines[1]])
    counts = np.bincount(seats[(seats != NONE) & (seats != pair[0].books.seat)], minlength=1)
    return int(counts.argmax()) if counts.max() > _MOSTLY * counts.sum() else None


def _spaces(view: View, subject: Subject, move: Move) -> tuple[Space, ...]:
    """As the city stands just after the move."""
    card = subject.card
    if subject.district:
        return subject.district.spaces(view.city)
    if isinstance(move, Play) and (subject.kind is Kind.NOW or (card and card == move.tile)):
        card = move.card
    if isinstance(move, MoveToken) and view.resolving and card == view.resolving.card:
        return (move.space,)
    space = None if not card or isinstance(card, Character) else view.city.find(card)
    return () if space is None else (space,)
