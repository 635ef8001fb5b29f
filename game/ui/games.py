"""Sits the person down at a game: asks what must be asked first, and lays its table."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from game.career import CurrentGame, GameKind, Help, Stakes
from game.career.stakes import help_changes
from game.play.daily import daily_seats
from game.play.live_game import new_record
from game.play.looks import looks_at
from game.play.seats import Seats, persons_seat, seats_for
from game.play.shared_game import SharedGame
from game.rules import Record
from game.ui import routes
from game.ui.app import App
from game.ui.campaign import Goals
from game.ui.i18n import _, day_words
from game.ui.kit.text import bold, joined
from game.ui.routes import Answer, Ask, going
from game.ui.table.first_start import FirstStart
from game.ui.table.game_end import GameEnd
from game.ui.table.hand_over import HandOver
from game.ui.table.hinting import Hinting
from game.ui.table.play_mode import PlayMode
from game.ui.table.screen import TableScreen
from game.ui.table.tips import PresetCharacters, Tips
from game.ui.table.voices import Voices
from game.ui.tutorial import DEAL, OPPONENT, Tutor
from game.ui.wording.saves import describe
from game.ui.wording.seating import Seating
from game.ui.wording.stakes import help_question


def sit_down(app: App, game: CurrentGame | None) -> None:
    if not game:
        app.tell(_("That game is gone, or is open in another window."))
        return
    seats, stakes, record = game.seats, game.stakes, game.live.record
    looks = looks_at(seats, record.looks, app.settings.people)
    mode = PlayMode(app, game, Seating(seats, persons_seat(seats), looks=looks))
    tips, voices = Tips(mode), Voices(mode)
    mode.parts += [Hinting(mode), tips]
    if stakes.kind is GameKind.TUTORIAL:
        mode.parts.insert(0, Tutor(mode, tips))
    else:
        mode.parts.append(FirstStart(mode, routes.AwaitOpponents(keep=game.live.save)))
        if not record.draft:
            mode.parts.append(PresetCharacters(mode))
    if stakes.challenge:
        mode.parts.append(Goals(mode, stakes.challenge))
    if isinstance(game.live, SharedGame):
        mode.parts.insert(0, HandOver(mode, game.live))
    mode.parts += [voices, GameEnd(mode, voices)]
    app.push(TableScreen(app, mode))


def practise(app: App, record: Record, seating: Seating) -> None:
    """On top of the screen that it came from, and with its faces and colours."""
    mode = PlayMode(app, app.career.practise(record), seating)
    mode.just_resumed = False
    mode.parts += [Hinting(mode), Tips(mode), GameEnd(mode, None)]
    mode.parts.append(FirstStart(mode, routes.AwaitOpponents()))
    app.push(TableScreen(app, mode))


def begin(app: App, game: Callable[[], CurrentGame | None]) -> None:
    """In place of all that is open, which must let go of its save first."""
    app.home(lambda: sit_down(app, game()))


def resume(app: App, id: str, to_beat: int | None = None) -> None:
    begin(app, partial(app.career.resume, id, to_beat))


def start_free(
    app: App,
    seats: Seats,
    draft: bool,
    seed: int | None,
    casual: bool | None,
    to_beat: int | None = None,
) -> None:
    casual = app.settings.casual if casual is None else casual

    def start(casual: bool) -> None:
        begin(app, partial(app.career.start_free, seats, draft, seed, casual, to_beat))

    if seed is not None:
        before_revealing(app, seed, partial(start, casual))
    elif casual:
        start(True)
    else:
        _start_rated(app, seats, start)


def start_daily(app: App, day: date, to_beat: int | None = None) -> None:
    def start(casual: bool) -> None:
        begin(app, partial(app.career.start_daily, day, casual, to_beat))

    daily = app.career.daily(day)
    if daily.going_on or daily.spent or daily.known or app.settings.casual:
        start(app.settings.casual)
    else:
        _start_rated(app, daily_seats(day), start)


def restart(app: App, id: str, record: Record, seats: Seats) -> None:
    def again() -> CurrentGame:
        if Stakes.of(record).kind is not GameKind.TUTORIAL:
            return app.career.restart(id, record, seats)
        app.career.give_up(id)
        return _new_tutorial(app)

    begin(app, again)


def open_tutorial(app: App) -> None:
    def tutorial() -> CurrentGame | None:
        begun = (each for each in app.career.unfinished() if each.stakes.kind is GameKind.TUTORIAL)
        return app.career.resume(saved.id) if (saved := next(begun, None)) else _new_tutorial(app)

    begin(app, tutorial)


def _new_tutorial(app: App) -> CurrentGame:
    app.settings.tutorial_step = 0
    record = new_record(seats_for((None, OPPONENT), app.settings.name), False, DEAL)
    return app.career.start(replace(record, tutorial=True))


def before_revealing(app: App, deal: Record | int, show: Callable[[], object]) -> None:
    """Asks if seeing the cards would cost anything. `show` reveals them to the career."""
    for game in app.career.games_on(deal):
        if after := help_changes(game.record, Help.OPEN_HANDS, game.round):
            title, cost, stay = help_question(after)
            shows = _("This shows the cards of a game that you have not finished, which is help.")
            text = joined([bold(describe(game)), shows, cost], "\n\n")
            answers = [Answer("look", _("Look anyway"), show), Answer("stay_rated", stay)]
            app.go(Ask(title, text, answers))
            return
    daily = app.career.daily_to_come(deal if isinstance(deal, int) else deal.seed)
    if daily and not daily.known:
        cost = _(
            "This game has the cards of today's daily deal, which you have not played. "
            "Once you have seen them, your try is not rated."
        )
        if daily.day > date.today():
            cost = _(
                "This game has the cards of the daily deal of {day}. "
                "Once you have seen them, your try is not rated."
            ).format(day=day_words(daily.day))
        answers = [Answer("look", _("Look anyway"), show), Answer("later", _("Not now"))]
        app.go(Ask(_("Daily deal"), cost, answers))
        return
    app.go(show())


def _start_rated(app: App, seats: Seats, start: Callable[[bool], None]) -> None:
    """`start` is told whether to play casual."""
    other = app.career.open_rated_game() if app.career.would_be_rated(seats) else None
    if not other:
        start(False)
        return
    casual = Answer("casual", _("Play casual"), partial(start, True))
    title = _("A rated game is still open")
    if other.elsewhere:
        text = _("It is being played in another window. You can have one rated game at a time.")
        answers = [Answer("cancel", _("Cancel")), casual]
        app.go(Ask(title, joined([bold(describe(other)), text], "\n\n"), answers))
        return

    def give_up() -> None:
        app.career.give_up(other.id)
        _start_rated(app, seats, start)

    resigns = other.giving_up_resigns
    text = (
        _("You can have one rated game at a time. Resigning that one counts as a loss.")
        if resigns
        else _(
            "You can have one rated game at a time. That one has only begun, and is no loss yet."
        )
    )
    if other.stakes.kind is GameKind.DAILY:
        text += " " + _("It is your one try at that day's deal, and you get no other.")
    answers = [
        Answer(
            "give_up", _("Resign it") if resigns else _("Throw it away"), partial(app.home, give_up)
        ),
        casual,
        Answer("continue", _("Continue it"), going(routes.ContinueGame(other.id))),
    ]
    app.go(Ask(title, joined([bold(describe(other)), text], "\n\n"), answers))
