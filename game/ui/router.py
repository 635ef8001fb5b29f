"""The ways from one scene to another.

Scenes lead to each other in circles, so each is imported only when it is opened.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game.play.live_game import new_seed
from game.play.seats import HUMAN, LEVELS
from game.rules.record import Record, SeatInfo
from game.rules.record_reader import RecordError, read_record
from game.ui.i18n import _
from game.ui.kit.text import fill
from game.ui.wording.seating import seats_for

if TYPE_CHECKING:
    from game.ui.app import App


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def start_game(app: "App", against: Sequence[str], draft: bool, seed: int | None = None) -> None:
    seats = seats_for((HUMAN, *against), app.settings.name)
    deal_again(app, seats, draft, seed)


def deal_again(app: "App", seats: tuple[SeatInfo, ...], draft: bool, seed: int | None) -> None:
    """With no seed, a new deal."""
    from game.ui.table.play_mode import GameScene

    record = Record(seats, seed=new_seed() if seed is None else seed, draft=draft, date=now())
    app.switch(lambda: GameScene(app, record, app.store.new_save()))


def continue_game(app: "App", id: str) -> None:
    from game.ui.table.play_mode import GameScene
    from game.ui.tutorial import TutorialScene

    app.home()
    if resumed := app.store.resume(id):
        save, record = resumed
        app.push((TutorialScene if record.tutorial else GameScene)(app, record, save))
    else:
        app.tell(_("That game is gone, or is open in another window."))


def try_again(app: "App", record: Record, seat: int, entries: int) -> None:
    """A new game from a point in an old one, with the person in that seat."""
    from game.ui.table.play_mode import GameScene

    seats = tuple(
        replace(
            info, player=HUMAN if at == seat else info.player if info.player in LEVELS else "hard"
        )
        for at, info in enumerate(record.seats)
    )
    log = record.log[:entries]
    retry = replace(
        record, seats=seats, log=log, date=now(), undone=True, tutorial=False, retry=True
    )
    app.switch(lambda: GameScene(app, retry, app.store.new_save()))


def start_demo(
    app: "App",
    players: Sequence[str],
    seed: int | None = None,
    speed: str | None = None,
    once: bool = False,
) -> None:
    from game.ui.table.demo_mode import DemoScene

    app.switch(lambda: DemoScene(app, players, seed, speed, once))


def open_replay(app: "App", record: Record) -> None:
    from game.ui.table.replay_mode import ReplayScene

    app.push(ReplayScene(app, record))


def open_file(app: "App", path: str) -> None:
    """A file dropped on the window. Whatever was going on waits underneath."""
    try:
        open_replay(app, read_record(path))
    except RecordError as error:
        template = _("{file} cannot be opened: {reason}.")
        if error.entry is not None:
            template = _("{file} cannot be opened. Entry {entry}: {reason}.")
        reason = _(error.template).format(**error.details)
        app.tell(fill(template, file=Path(path).name, entry=error.entry or 0, reason=reason))


def open_review(app: "App", record: Record, seat: int) -> None:
    from game.coach.decisions import plays_to_grade
    from game.ui.table.review_mode import ReviewScene
    from game.ui.tutorial import scripted_entries

    # The tutorial's lessons are not the person's own choices.
    first = scripted_entries(record)
    if plays := [play for play in plays_to_grade(record, seat) if play.entry >= first]:
        app.push(ReviewScene(app, record, plays))
    else:
        app.tell(_("This seat has not played a card yet, so there is nothing to review."))


def open_settings(app: "App") -> None:
    from game.ui.scenes.settings import SettingsDialog

    app.push(SettingsDialog(app))


def open_rules(app: "App") -> None:
    """Opens the rules, or closes them if they are open."""
    from game.ui.rulebook import RulesDialog

    if isinstance(app.scene, RulesDialog):
        app.pop()
    else:
        app.push(RulesDialog(app))


def open_history(app: "App") -> None:
    from game.ui.scenes.history import HistoryDialog

    app.push(HistoryDialog(app))


def start_tutorial(app: "App") -> None:
    """From where it was left."""
    from game.ui.tutorial import open_tutorial

    open_tutorial(app)
