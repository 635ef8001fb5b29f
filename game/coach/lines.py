"""The beginning of an account's example, as two lines that can be watched on a table."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.coach.account.example import Line, Step
from game.coach.account.figures import Account
from game.coach.analysis import Analysis
from game.coach.reasons import reasons_for
from game.play.beats import Beat, beats_of
from game.rules import Entry, Move, View, events
from game.rules.imagined import Secrets, imagined_game

_MOST_ROUNDS, _TOLD, _LISTED = 3, 3, 8
_MOST_OF_IT = 2 / 3


@dataclass(frozen=True)
class Shown:
    """A move and what follows, from the game that is imagined from the view and the secrets."""

    move: Move
    view: View
    secrets: Secrets
    entries: tuple[Entry, ...]
    beats: tuple[Beat, ...]
    """As the seat would see them."""
    rival: int
    steps: tuple[Step, ...]
    """All of them, so they add up to `lead`."""
    listed: tuple[Step, ...]
    """The weightiest, in their order."""
    told: tuple[Step, ...]
    """Of those, the plays to dwell on."""
    final: int | None
    """The lead at the end, if the game ends within it."""

    @property
    def lead(self) -> int:
        """What the steps add to the lead over the rival."""
        return sum(step.lead for step in self.steps)


@dataclass(frozen=True)
class Lines:
    """Both in the same world, and for as many rounds."""

    account: Account
    played: Shown
    best: Shown
    late: bool
    """Whether the better move's gain comes too late to be watched."""


def can_be_shown(view: View) -> bool:
    """In the draft there is no table to show anything on."""
    return not view.draft_step


def lines_of(analysis: Analysis, played: Move, best: Move) -> Lines:
    """They run until the largest difference has shown, or for a round if that takes too long."""
    view, account = analysis.view, analysis.accountant.account(played, best)
    row = reasons_for(account, view)[0].row if account.agrees else None
    lines = analysis.accountant.example(account, row)
    signed = [(sign, it) for sign, line in zip((-1, 1), lines, strict=True) for it in line.steps]

    def gap(rounds: int) -> int:
        return sum(sign * it.lead for sign, it in signed if it.ahead <= rounds)

    def has_shown(rounds: int) -> bool:
        """Most of the row's gap, or without a row the whole game."""
        whole = sum(sign * it.in_row for sign, it in signed)
        later = [sign * it.in_row for sign, it in signed if it.ahead > rounds]
        return sum(later) / whole <= 1 - _MOST_OF_IT if whole else not later

    showing = (it for it in range(1, _MOST_ROUNDS + 1) if has_shown(it) and gap(it) > 0)
    rounds = next(showing, 1) if account.agrees else 1
    shown = (_shown(view, account, line, rounds) for line in lines)
    return Lines(account, next(shown), next(shown), account.agrees and gap(rounds) <= 0)


def _shown(view: View, account: Account, line: Line, rounds: int) -> Shown:
    steps = [step for step in line.steps if step.ahead <= rounds]
    split = account.split

    def matters(step: Step) -> int:
        decides = split and step.play and (step.seat, step.play.card) == (split.seat, split.card)
        is_move = step.seat == view.seat and not step.ahead
        return 1000 if decides or is_move else abs(step.in_row)

    ranked = sorted(steps, key=lambda step: (-matters(step), -abs(step.lead)))
    told = [step for step in ranked if step.play and matters(step)][:_TOLD]
    listed = ranked if len(ranked) <= _LISTED else ranked[: _LISTED - 1]
    played = list(_played(view, line, view.round + rounds))
    return Shown(
        line.move,
        view,
        line.world.secrets,
        tuple(entry for entry, _ in played),
        tuple(beat for _, beats in played for beat in beats),
        line.rival,
        tuple(steps),
        tuple(step for step in steps if step in listed),
        tuple(step for step in steps if step in told),
        line.lead if len(steps) == len(line.steps) else None,
    )


def _played(view: View, line: Line, last_round: int) -> Iterator[tuple[Entry, list[Beat]]]:
    """Until the last round's cards would be passed on, or the final count would begin."""
    game = imagined_game(view, line.world.secrets)
    for entry in line.world.entries(game):
        beats = beats_of(game, [entry], view.seat)
        for at, (event, seen) in enumerate(beats):
            passes = isinstance(event, events.CardsPassed) and seen.round == last_round
            if passes or isinstance(event, events.GameEnded):
                yield entry, beats[:at]
                return
        yield entry, beats
