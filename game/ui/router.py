"""Opens the scene that a route names. Only this module knows every scene."""

from functools import partial

from game.play.seats import Seat, people_in, seats_for, seats_of
from game.storage import Unreadable
from game.ui import friends, games, receiving, routes, sharing
from game.ui.app import App
from game.ui.campaign import AchievementsDialog, CampaignScene
from game.ui.editor.count import CountDialog
from game.ui.editor.scene import EditorScene
from game.ui.routes import Page, Route
from game.ui.rulebook import KeysDialog, RulesDialog
from game.ui.scene import Dialog, Scene
from game.ui.scenes.analyse import AnalyseDialog
from game.ui.scenes.awaiting import AwaitingDialog
from game.ui.scenes.command_menu import CommandMenu
from game.ui.scenes.daily import DailyDialog
from game.ui.scenes.files import FilesDialog
from game.ui.scenes.history import HistoryDialog
from game.ui.scenes.inspection import CardDialog, PileDialog
from game.ui.scenes.lessons import LessonsDialog
from game.ui.scenes.looking_ahead import LookingAhead
from game.ui.scenes.new_game import DemoDialog, NewGameDialog
from game.ui.scenes.own_seat import OwnSeatDialog
from game.ui.scenes.pause import PauseDialog
from game.ui.scenes.play_from_here import PlayFromHereDialog
from game.ui.scenes.puzzles import PuzzlesDialog
from game.ui.scenes.question import Question
from game.ui.scenes.results import ResultsDialog
from game.ui.scenes.saved_games import SavedGamesDialog
from game.ui.scenes.settings import SettingsDialog
from game.ui.scenes.share import ShareDialog
from game.ui.scenes.story import StoryDialog
from game.ui.scenes.whose_review import WhoseReviewDialog
from game.ui.table.board.assembly import board_for, board_showing
from game.ui.table.board.grading import Grading
from game.ui.table.demo_mode import DemoMode
from game.ui.table.example_mode import ExampleMode
from game.ui.table.puzzle_mode import PuzzleMode
from game.ui.table.screen import TableScreen
from game.ui.tutorial import scripted_entries
from game.ui.wording.saves import notice_words
from game.ui.wording.seating import Seating

_PAGES: dict[Route, type[Scene]] = {
    Page.NEW_GAME: NewGameDialog,
    Page.NEW_DEMO: DemoDialog,
    Page.SAVED_GAMES: SavedGamesDialog,
    Page.HISTORY: HistoryDialog,
    Page.ANALYSE: AnalyseDialog,
    Page.FILES: FilesDialog,
    Page.SETTINGS: SettingsDialog,
    Page.OWN_SEAT: OwnSeatDialog,
    Page.RULES: RulesDialog,
    Page.KEYS: KeysDialog,
    Page.PUZZLES: PuzzlesDialog,
    Page.DAILY: DailyDialog,
    Page.ACHIEVEMENTS: AchievementsDialog,
}


def follow(app: App, route: Route) -> None:
    try:
        _open(app, route)
    except Unreadable as error:
        app.tell(notice_words(error.notice))


def _open(app: App, route: Route) -> None:
    match route:
        case Page.HOME:
            app.home()
        case Page.QUIT:
            app.quit()
        case Page.TABLE:
            while isinstance(app.scene, Dialog):
                app.pop()
        case Page.TUTORIAL:
            games.open_tutorial(app)
        case Page.LESSONS:
            app.home(lambda: app.push(LessonsDialog(app)))
        case Page() if isinstance(app.scene, _PAGES[route]):
            app.pop()  # the key that opened it closes it
        case Page():
            app.push(_PAGES[route](app))
        case routes.Back(then):
            app.pop()
            app.go(then())
        case routes.StartGame(against, draft, seed, casual):
            names = (person.name for person in app.settings.people)
            games.start_free(app, seats_for((None, *against), *names), draft, seed, casual)
        case routes.DealAgain(seats, draft, seed, casual, to_beat):
            if len(people_in(seats)) == 1 and (name := app.settings.name):  # it may be a new one
                seats = tuple(Seat(name) if seat.is_person else seat for seat in seats)
            games.start_free(app, seats, draft, seed, casual, to_beat)
        case routes.StartDaily(day):
            games.start_daily(app, day)
        case routes.ShowCampaign():
            app.home(lambda: app.push(CampaignScene(app, route)))
        case routes.StartChallenge(id):
            games.begin(app, partial(app.career.start_challenge, id))
        case routes.Teach():
            app.push(TableScreen(app, ExampleMode(app, route)))
        case routes.Solve():
            app.push(TableScreen(app, PuzzleMode(app, route)))
        case routes.WatchLines(asked, lines):
            app.push(TableScreen(app, board_showing(app, asked, lines)))
        case routes.PlayOut(record, seating):
            games.practise(app, record, seating or Seating(seats_of(record.seats)))
        case routes.ContinueGame(id):
            games.resume(app, id)
        case routes.GiveUp(id):
            app.home(partial(app.career.give_up, id))
        case routes.Restart(id, record, seats):
            games.restart(app, id, record, seats)
        case routes.StartDemo(seed=None):
            app.home(partial(_watch, app, route))
        case routes.StartDemo(seed=int(seed)):
            games.before_revealing(app, seed, partial(app.home, partial(_watch, app, route)))
        case routes.Analyse(record):
            games.before_revealing(app, record, partial(_analyse, app, route))
        case routes.EditPosition(position) if position and isinstance(app.scene, EditorScene):
            app.scene.open(position)
        case routes.EditPosition(position):
            app.push(EditorScene(app, position))
        case routes.Copy(shared):
            sharing.copy(app, shared)
        case routes.ShowFile(record):
            sharing.show_file(app, record)
        case routes.OpenFile(path):
            app.go(receiving.open_file(app, path))
        case routes.Paste(to_edit):
            app.go(receiving.paste(app, to_edit))
        case routes.TakeChallenge(challenge):
            app.go(friends.invite(app, challenge))
        case routes.ChooseReview(record) if len(people_in(seats_of(record.seats))) < 2:
            app.go(routes.Analyse(record, review=True))
        case _:
            app.push(_dialog(app, route))


def _dialog(app: App, route: Route) -> Dialog:
    match route:
        case routes.Ask(title, text, answers):
            return Question(app, title, text, answers)
        case routes.Pause(seed, saved, more):
            return PauseDialog(app, seed, saved, more)
        case routes.AwaitOpponents():
            return AwaitingDialog(app, route)
        case routes.ShowLine():
            return LookingAhead(app, route)
        case routes.Menu():
            return CommandMenu(app, route)
        case routes.ChoosePlayers():
            return PlayFromHereDialog(app, route)
        case routes.Results():
            return ResultsDialog(app, route)
        case routes.ChooseReview(record):
            return WhoseReviewDialog(app, record)
        case routes.Share():
            return ShareDialog(app, route)
        case routes.ShowDaily(day):
            return DailyDialog(app, day)
        case routes.Story():
            return StoryDialog(app, route)
        case routes.CountPosition(position):
            return CountDialog(app, position)
        case routes.ShowCard(card):
            return CardDialog(app, card)
        case routes.ShowPile(title, cards):
            return PileDialog(app, title, cards)
    raise ValueError(f"no scene is known for {route}")


def _watch(app: App, demo: routes.StartDemo) -> None:
    if demo.seed is not None:
        app.career.reveal(demo.seed)
    mode = DemoMode(app, seats_for(demo.players), demo.seed, demo.speed, demo.once)
    app.push(TableScreen(app, mode))


def _analyse(app: App, route: routes.Analyse) -> None:
    app.career.reveal(route.record)
    # A tutorial's lessons and a challenge's opening are not the person's own choices.
    mode = board_for(app, route, max(scripted_entries(route.record), route.record.start))
    grading = mode.part(Grading)
    if route.review and not grading.begin_review():
        mode.close()
        return
    app.push(TableScreen(app, mode))
    if route.review:
        app.go(grading.story())
