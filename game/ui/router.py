"""Opens the scene that a route names. Only this module knows every scene."""

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from game.campaign.challenges import is_challenge
from game.play.daily import daily_seats, daily_seed
from game.play.live_game import new_record, restarted
from game.play.rivals import LADDER, plays_as_today
from game.play.seats import Seats, networks_key, people_in, persons_seat, seats_for, seats_of
from game.rules.record import Record
from game.rules.record_reader import RecordError, read_record
from game.storage import Save
from game.storage.daily import first_tries
from game.ui import routes
from game.ui.app import App
from game.ui.campaign import AchievementsDialog, CampaignScene, ChallengeMode, challenge_record
from game.ui.i18n import _
from game.ui.kit.text import fill
from game.ui.routes import Page, Route
from game.ui.rulebook import KeysDialog, RulesDialog
from game.ui.scene import Dialog, Scene
from game.ui.scenes.daily import DailyDialog
from game.ui.scenes.history import HistoryDialog
from game.ui.scenes.inspection import CardDialog, PileDialog
from game.ui.scenes.lessons import LessonsDialog
from game.ui.scenes.new_game import DemoDialog, NewGameDialog
from game.ui.scenes.own_seat import OwnSeatDialog
from game.ui.scenes.pause import PauseDialog
from game.ui.scenes.puzzles import PuzzlesDialog
from game.ui.scenes.question import Question
from game.ui.scenes.results import ResultsDialog
from game.ui.scenes.saved_games import SavedGamesDialog
from game.ui.scenes.settings import SettingsDialog
from game.ui.scenes.story import StoryDialog
from game.ui.scenes.whose_review import WhoseReviewDialog
from game.ui.table.demo_mode import DemoMode
from game.ui.table.line_mode import LineMode
from game.ui.table.play_mode import PlayMode
from game.ui.table.play_out_mode import PlayOutMode
from game.ui.table.puzzle_mode import PuzzleMode
from game.ui.table.replay_mode import ReplayMode
from game.ui.table.review_mode import ReviewMode
from game.ui.table.reviewing import reviewer_for
from game.ui.table.screen import TableScreen
from game.ui.table.shared_mode import SharedMode
from game.ui.tutorial import DEAL, OPPONENT, TutorialMode, scripted_entries

_PAGES: dict[Route, type[Scene]] = {
    Page.NEW_GAME: NewGameDialog,
    Page.NEW_DEMO: DemoDialog,
    Page.SAVED_GAMES: SavedGamesDialog,
    Page.HISTORY: HistoryDialog,
    Page.SETTINGS: SettingsDialog,
    Page.OWN_SEAT: OwnSeatDialog,
    Page.RULES: RulesDialog,
    Page.KEYS: KeysDialog,
    Page.PUZZLES: PuzzlesDialog,
    Page.DAILY: DailyDialog,
    Page.ACHIEVEMENTS: AchievementsDialog,
}


def follow(app: App, route: Route) -> None:
    match route:
        case Page.HOME:
            app.home()
        case Page.QUIT:
            app.quit()
        case Page.TABLE:
            while isinstance(app.scene, Dialog):
                app.pop()
        case Page.TUTORIAL:
            _open_tutorial(app)
        case Page.LESSONS:
            app.home()
            app.push(LessonsDialog(app))
        case Page() if isinstance(app.scene, _PAGES[route]):
            app.pop()  # the key that opened it closes it
        case Page():
            app.push(_PAGES[route](app))
        case routes.Back(then):
            app.pop()
            app.go(then())
        case routes.StartGame(against, draft, seed):
            names = (person.name for person in app.settings.people)
            _deal(app, seats_for((None, *against), *names), draft, seed)
        case routes.DealAgain(seats, draft, seed):
            _deal(app, seats, draft, seed)
        case routes.StartDaily(day):
            _play_daily(app, day)
        case routes.ShowCampaign(played):
            app.home()
            app.push(CampaignScene(app, played))
        case routes.StartChallenge(id):
            app.home()
            record = challenge_record(app.store, id)
            _play(app, record, seats_of(record.seats))
        case routes.Solve(puzzles, counts):
            app.push(TableScreen(app, PuzzleMode(app, puzzles, counts)))
        case routes.ShowLine():
            app.push(TableScreen(app, LineMode(app, route)))
        case routes.PlayOut(record):
            app.push(TableScreen(app, PlayOutMode(app, record)))
        case routes.ContinueGame(id):
            if not _resume(app, id):
                app.tell(_("That game is gone, or is open in another window."))
        case routes.Restart(id, record, seats):
            app.home()
            app.store.give_up(id)
            if record.tutorial:
                _start_tutorial(app)
            else:
                _play(app, restarted(record), seats)
        case routes.StartDemo(players, seed, speed, once):
            app.home()
            app.push(TableScreen(app, DemoMode(app, seats_for(players), seed, speed, once)))
        case routes.Replay(record):
            app.push(TableScreen(app, ReplayMode(app, record)))
        case routes.ReplayFile(record):
            app.store.known_deals.note(record.seed)
            follow(app, routes.Replay(record))
        case routes.OpenFile(path):
            _open_file(app, path)
        case routes.Review(record, seat):
            _review(app, record, seat)
        case routes.ChooseReview(record) if len(people_in(seats_of(record.seats))) < 2:
            _review(app, record, persons_seat(seats_of(record.seats)))
        case _:
            app.push(_dialog(app, route))


def _dialog(app: App, route: Route) -> Dialog:
    match route:
        case routes.Ask(title, text, answers):
            return Question(app, title, text, answers)
        case routes.Pause(seed, saved, more):
            return PauseDialog(app, seed, saved, more)
        case routes.Results():
            return ResultsDialog(app, route)
        case routes.ChooseReview(record):
            return WhoseReviewDialog(app, record)
        case routes.ShowDaily(day):
            return DailyDialog(app, day)
        case routes.Story():
            return StoryDialog(app, route)
        case routes.ShowCard(card):
            return CardDialog(app, card)
        case routes.ShowPile(title, cards):
            return PileDialog(app, title, cards)
    raise ValueError(f"no scene is known for {route}")


def _deal(app: App, seats: Seats, draft: bool, seed: int | None) -> None:
    app.store.known_deals.note(seed)
    _play(app, new_record(seats, draft, seed), seats)


def _networks(app: App, seats: Seats) -> str | None:
    return networks_key(
        [app.engine.network_id(seat.computer) if seat.computer else None for seat in seats]
    )


def _play(app: App, record: Record, seats: Seats) -> None:
    """A new game. `seats` may name networks' files, which no record does."""
    app.home()
    save = app.store.new_save()
    app.store.network_files.keep(save.id, seats)
    _sit_down(app, replace(record, network=_networks(app, seats), ladder=LADDER), save, seats)


def _resume(app: App, id: str) -> bool:
    app.home()
    if not (resumed := app.store.resume(id)):
        return False
    save, record = resumed
    seats = app.store.network_files.restore(id, seats_of(record.seats))
    names = [seat.computer.name for seat in seats if seat.computer]
    same = all(plays_as_today(name, record.ladder) for name in names)
    if not same or record.network != _networks(app, seats):
        record = replace(record, ladder=0)
    _sit_down(app, record, save, seats)
    return True


def _sit_down(app: App, record: Record, save: Save, seats: Seats) -> None:
    kind = SharedMode if len(people_in(seats)) > 1 else PlayMode
    kind = ChallengeMode if is_challenge(record) else kind
    mode = TutorialMode if record.tutorial else partial(kind, seats=seats)
    app.push(TableScreen(app, mode(app, record, save)))


def _open_tutorial(app: App) -> None:
    app.home()
    if not any(
        saved.record.tutorial and _resume(app, saved.id) for saved in app.store.unfinished()
    ):
        _start_tutorial(app)


def _start_tutorial(app: App) -> None:
    app.settings.tutorial_step = 0
    seats = seats_for((None, OPPONENT), app.settings.name)
    _play(app, replace(new_record(seats, False, DEAL), tutorial=True), seats)


def _open_file(app: App, path: str) -> None:
    """A file dropped on the window. Whatever was going on waits underneath."""
    try:
        follow(app, routes.ReplayFile(read_record(path)))
    except RecordError as error:
        template = _("{file} cannot be opened: {reason}.")
        if error.entry is not None:
            template = _("{file} cannot be opened. Entry {entry}: {reason}.")
        reason = _(error.template).format(**error.details)
        app.tell(fill(template, file=Path(path).name, entry=error.entry or 0, reason=reason))


def _play_daily(app: App, day: date) -> None:
    """Goes on with the first try, begins it, or else deals the day's cards for practice."""
    name = day.isoformat()
    app.home()
    if any(
        saved.record.daily == name and _resume(app, saved.id) for saved in app.store.unfinished()
    ):
        return
    store, seats, seed = app.store, daily_seats(day, app.settings.name), daily_seed(day)
    history = store.history()
    if store.dailies.was_begun(day) or day in first_tries(history):
        _deal(app, seats, True, seed)
        return
    store.dailies.begin(day)
    met = [*(game.seed for game in history), *(saved.record.seed for saved in store.unfinished())]
    known = seed in store.known_deals or seed in met
    _play(app, replace(new_record(seats, True, seed), daily=name, known_deal=known), seats)


def _review(app: App, record: Record, seat: int) -> None:
    # A tutorial's lessons and a challenge's opening are not the person's own choices.
    if reviewer := reviewer_for(app, record, seat, max(scripted_entries(record), record.start)):
        mode = ReviewMode(app, reviewer)
        app.push(TableScreen(app, mode))
        app.go(mode.story)
    else:
        app.tell(_("This seat has not played a card yet, so there is nothing to review."))
