"""The coach's reasons as a review shows them, to be read by someone who knows only the rules.

It writes a screenshot of each error to DIR/screenshots, and its full account from other worlds
to DIR/accounts. The errors are those of `scripts.measure.check_rows`, and at most two from a deal.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pygame

from ai.players.advisor import make_advisor
from game.cli.phrases import written
from game.coach.account.accountant import Accountant
from game.coach.account.figures import Account
from game.coach.account.kinds import Kind
from game.coach.account.tally import SOON
from game.coach.analysis import Analysis
from game.coach.decisions import Decision
from game.coach.grades import Verdict
from game.coach.phrases import origin_name, row_name
from game.coach.review import Review
from game.coach.reviewer import Reviewer
from game.play.seats import PlayerSpec, infos_of, seats_for
from game.rules import Record, Redraw, View
from game.rules.pieces import SEAT_COUNTS
from game.ui.openings import OpenMenu
from game.ui.routes import Analyse
from game.ui.table.board.assembly import board_for
from game.ui.table.board.grading import Grading
from game.ui.table.screen import TableScreen
from scripts.measure.check_rows import Error, errors
from scripts.window.robot import Robot
from scripts.window.stage import staged

_RIVALS = ("moss", "fern", "rowan", "sorrel", "hazel")
_OF_A_DEAL, _WORLDS = 2, 2048
_SHARES = {
    "Play": 0.5,
    "Redraw": 0.15,
    "Keep": 0.15,
    "Take": 0.15,
    "Return": 0.15,
    "MoveToken": 0.05,
}
"""The most, of the errors."""


def chosen(first_seed: int, wanted: int) -> Iterator[tuple[Error, Verdict]]:
    counts = Counter[object]()
    for error in errors(first_seed):
        new_hand = Redraw in (type(error.played), type(error.best))
        kind, seats = "Redraw" if new_hand else type(error.played).__name__, len(error.view.seats)
        limits = {
            kind: _SHARES[kind] * wanted,
            (seats, "seats"): 1.2 * wanted / len(SEAT_COUNTS),
            error.seed: _OF_A_DEAL,
            (error.seed, kind): 1 + (kind == "Play"),
        }
        if all(counts[key] < most for key, most in limits.items()):
            verdict = Analysis(make_advisor(), error.view).judge(error.played)
            if verdict.grade.is_error:
                counts.update(limits.keys())
                yield error, verdict


def show(robot: Robot, error: Error, verdict: Verdict) -> None:
    app, view = robot.app, error.view
    specs = [None if at == view.seat else PlayerSpec(_RIVALS[at]) for at in range(len(view.seats))]
    review = Review([Decision(len(error.log), view, error.played)], (verdict,))
    record = Record(infos_of(seats_for(specs)), (*error.log, error.played))
    app.home()
    mode = board_for(app, Analyse(record, view.seat, review=True), 0)
    grading = mode.part(Grading)
    reviewer = Reviewer(app.engine.advisor(), record, review, print, print, print)
    grading.reviewers[view.seat] = reviewer
    grading.show(0)
    mode.reseat(replace(mode.seating, you=view.seat))
    app.push(TableScreen(app, mode))
    robot.run_for(0.3, 0.1)


def described(account: Account, view: View) -> Iterator[str]:
    names = [name.title() for name in _RIVALS]
    yield f"Seat {view.seat} of {len(view.seats)}, round {view.round}, in {account.worlds} worlds."
    yield "A lead is the seat's score less that of the rival who ends best.\n"
    for name, it in (("Played", account.played), ("Better", account.best)):
        builds = sum(it.actions[1:])
        yield f"{name}: {it.move}"
        yield f"  final lead {it.lead:+.1f}, wins {it.chance:.0%}, {it.rounds:.1f} more rounds"
        yield f"  leaves {it.stock:.1f} resources and {it.tiles:.1f} tiles"
        yield f"  builds {it.builds_soon:.1f} times in {SOON} rounds, {builds:.1f} in all"
        if it.bonus:
            yield f"  wins the bonus of {written(it.bonus[0], names)}, paid {it.bonus[1]:.1f} times"
    yield f"\n{'What each row adds to the lead':52} played  better    gap"
    for row in account.rows:
        figures = f"{row.played.points:+6.1f}  {row.best.points:+6.1f} {row.points:+6.1f}"
        noise = "" if row.sure else "  (within its noise)"
        yield f"{written(row_name(row, view.city), names):52} {figures} ±{row.error:.1f}{noise}"
        if (net := account.net(row)) != row:
            yield f"    with those districts now and later together, the gap is {net.points:+.1f}"
        if row.subject.card:
            yield f"    happens in {row.played.share:.0%} of worlds, and in {row.best.share:.0%}"
            yield f"    the seat's own points: {row.played.own:+.1f} and {row.best.own:+.1f}"
        for part in (each for each in row.details if len(row.details) > 1 or row.kind is Kind.NOW):
            if abs(part.points) >= 1:
                name = written(origin_name(part.origin, view.city), names)
                yield f"    {name:48} {part.played:+6.1f}  {part.best:+6.1f}"
    if split := account.split:
        what = split.reply or split.card or f"a return of {split.returned} tiles"
        yield f"\nThe leads are alike. Given {what} ({split.share:.0%} of worlds), the played move"
        yield f"wins {split.played:.0%} and the better {split.best:.0%}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--errors", type=int, default=60)
    parser.add_argument("--seed", type=int, default=770_000, help="the first deal")
    parser.add_argument("--language", default="en")
    call = parser.parse_args()
    pictures, accounts = call.folder / "screenshots", call.folder / "accounts"
    for folder in (pictures, accounts):
        folder.mkdir(parents=True, exist_ok=True)
    with staged(OpenMenu(), (1600, 900), call.language) as robot:
        robot.app.settings.speed = "instant"
        found = islice(chosen(call.seed, call.errors), call.errors)
        for number, (error, verdict) in enumerate(found, 1):
            show(robot, error, verdict)
            pygame.image.save(robot.app.display.surface, pictures / f"{number:02}.png")
            other = Accountant(make_advisor(), error.view, error.seed)
            account = other.recount(other.account(verdict.move, verdict.best.move), _WORLDS)
            text = "\n".join(described(account, error.view)) + "\n"
            (accounts / f"{number:02}.txt").write_text(text, "utf-8")
            print(f"{number:02} deal {error.seed}, {len(error.view.seats)} seats: {error.played}")


if __name__ == "__main__":
    main()
