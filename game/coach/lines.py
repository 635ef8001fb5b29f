"""What is likely to follow a move: one typical world, played out by the rules to be shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import sub
from statistics import fmean, median_high
from typing import Any

import numpy as np

from game.coach.analysis import Analysis
from game.coach.grades import Verdict
from game.coach.reasons import Reason
from game.coach.sayings import Why
from game.play.beats import Beat, beats_of
from game.play.protocols import Futures, World
from game.rules import IllegalMove, Move, Play, View, events
from game.rules.imagined import imagined_game
from game.rules.preview import preview

_MOST_ROUNDS, _TRIED, _COMPARED = 3, 40, 7
_TOLD, _SURELY_TOLD = 3, 1000
_PLAYED_LATER = (Why.CAN_WAIT, Why.CAN_WAIT_FOR_IT, Why.BUILDS_NEXT)


@dataclass(frozen=True)
class Line:
    move: Move
    beats: tuple[Beat, ...]
    """As the seat would see them."""
    told: tuple[Play, ...]
    """The plays to dwell on. The rest only lead to them."""
    gains: tuple[int, ...]
    """By seat: the change in its score, as if the game ended then."""


@dataclass(frozen=True)
class Lines:
    """Both in the same world, and for as many rounds."""

    played: Line
    best: Line
    rival: int
    """The one to compare with."""

    @property
    def gap(self) -> int:
        """How much of the loss shows by then."""
        seat = self.played.move.seat
        best, played = (it.gains[seat] - it.gains[self.rival] for it in (self.best, self.played))
        return best - played


def can_be_shown(view: View) -> bool:
    """In the draft there is no table to show anything on."""
    return not view.draft_step


@dataclass(frozen=True)
class _Trial:
    """Both moves in one world."""

    worlds: tuple[World, World]
    gaps: tuple[int, ...]
    """As `Lines.gap`, for each number of further rounds."""
    needed: int
    """Rounds, for all that the reasons speak of to happen."""


def lines_of(analysis: Analysis, verdict: Verdict) -> Lines | None:
    """As long as it takes for the loss to show, in the middle one of several typical worlds."""
    view, moves = analysis.view, (verdict.played.move, verdict.best.move)
    threats = analysis.option(moves[0]).threats
    rival = verdict.reply.move.seat if verdict.reply else max(threats, key=threats.__getitem__)
    if not (trials := list(islice(_trials(analysis, verdict, rival), _COMPARED))):
        return None
    lengths = range(median_high(each.needed for each in trials), _MOST_ROUNDS + 1)
    shown = {length: fmean(each.gaps[length] for each in trials) for length in lengths}
    rounds = max(lengths, key=lambda length: (min(shown[length], verdict.loss / 2), -length))
    fitting = sorted((it for it in trials if it.needed <= rounds), key=lambda it: it.gaps[rounds])
    cards = [each.card for each in _awaited(verdict)]
    played, best = (
        _line(view, move, world, rounds, rival, cards)
        for move, world in zip(moves, fitting[len(fitting) // 2].worlds, strict=True)
    )
    return Lines(played, best, rival)


def _awaited(verdict: Verdict) -> list[Reason]:
    return [each for each in verdict.reasons if each.reply or each.why in _PLAYED_LATER]


def _trials(analysis: Analysis, verdict: Verdict, rival: int) -> Iterator[_Trial]:
    """First the worlds that bear the reasons out, and end nearest to the average."""
    view, played, best = (
        analysis.view,
        *map(analysis.futures, (verdict.played.move, verdict.best.move)),
    )
    needed, missing = np.ones(len(played.margin), int), np.zeros(len(played.margin))
    for reason in _awaited(verdict):
        ahead = _rounds_until(reason, played if reason.reply else best, view.seat)
        needed, missing = (
            np.maximum(needed, ahead),
            missing + (ahead == 0) * (1 + bool(reason.reply)),
        )
    oddness = _oddness(best.margin - played.margin) + _oddness(played.margin) + needed / 2
    for row in np.lexsort((oddness, missing))[:_TRIED].tolist():
        worlds = played.world(row), best.world(row)
        try:
            worse, better = (_leads(view, world, rival) for world in worlds)
        except IllegalMove:  # a sample may bend what the seat has seen, where nothing else fits
            continue
        yield _Trial(worlds, tuple(map(sub, better, worse)), int(needed[row]))


def _leads(view: View, world: World, rival: int) -> list[int]:
    """The seat's lead over the rival after this round, and after each further one."""
    game, leads = imagined_game(view, world.secrets), list[int]()

    def watch(event: events.Event) -> None:
        if isinstance(event, events.CardsPassed | events.GameEnded):
            scores = game.scores()
            leads.append(scores[view.seat].total - scores[rival].total)

    for entry in world.entries(game):
        game.apply(entry, watch)
        if len(leads) > _MOST_ROUNDS:
            break
    return leads + leads[-1:] * _MOST_ROUNDS


def _oddness(values: Any) -> Any:
    return np.abs(values - values.mean()) / (values.std() or 1)


def _rounds_until(reason: Reason, futures: Futures, seat: int) -> Any:
    """By world, until the play that the reason speaks of; 0 where it does not come."""
    assert reason.card
    at, ahead = reason.card.index, futures.played_in[:, reason.card.index].astype(int)
    comes = futures.played_by[:, at] == (reason.reply.move.seat if reason.reply else seat)
    if reason.reply or reason.why is Why.BUILDS_NEXT:
        answer = reason.reply.move if reason.reply else None
        builds = not isinstance(answer, Play) or answer.tile is not None
        comes &= (futures.played_with[:, at] >= 0) == builds
    return ahead * (comes & (ahead <= _MOST_ROUNDS))


def _line(
    view: View, move: Move, world: World, rounds: int, rival: int, cards: Sequence[object]
) -> Line:
    beats = tuple(_beats(view, world, view.round + rounds))
    weights = {
        beat.event.play: _weight(beat.event.play, beat.view, rival)
        + _SURELY_TOLD * (beat.event.play == move or beat.event.play.card in cards)
        for beat in beats
        if isinstance(beat.event, events.Revealed)
    }
    count = _TOLD - (not isinstance(move, Play))
    weighty = sorted(filter(weights.get, weights), key=lambda play: -weights[play])[:count]
    told = tuple(play for play in weights if play in weighty)
    scores = zip(beats[-1].view.scores, view.scores, strict=True)
    return Line(move, beats, told, tuple(after.total - before.total for after, before in scores))


def _weight(play: Play, view: View, rival: int) -> float:
    """What it does between the seat and its rival. A play of either is worth a word."""
    outcome = preview(view, play)
    swing = abs(outcome.total_change(view.seat) - outcome.total_change(rival))
    return swing + (play.seat in (view.seat, rival))


def _beats(view: View, world: World, last_round: int) -> Iterator[Beat]:
    """Until the last round's cards would be passed on, or the final count would begin."""
    game = imagined_game(view, world.secrets)
    for entry in world.entries(game):
        for beat in beats_of(game, [entry], view.seat):
            passes = isinstance(beat.event, events.CardsPassed) and beat.view.round == last_round
            if passes or isinstance(beat.event, events.GameEnded):
                return
            yield beat
