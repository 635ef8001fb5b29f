"""The finished games, to watch, review or deal again, and what they add up to."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

import sprites
from game.career import FinishedGame, GameKind
from game.play.looks import Person, looks_at
from game.rules.record import Record
from game.rules.scoring import winners
from game.ui import routes
from game.ui.commands import command
from game.ui.i18n import _, date_and_time, signed
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.commands import Command
from game.ui.kit.regions import Region
from game.ui.kit.text import Rich, Text, bold, fill, icon, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import Scroller, button, choice, spread
from game.ui.routes import Back, Page, Route, going
from game.ui.scene import SHEET_TRIM, Dialog, Host, finished_record
from game.ui.scenes.accuracy import AccuracyPage
from game.ui.scenes.ladder import LadderPage
from game.ui.scenes.statistics import StatisticsPage
from game.ui.wording.campaign import challenge_label
from game.ui.wording.saves import result_words
from game.ui.wording.seating import Seating
from game.ui.wording.stakes import help_marks
from game.ui.wording.words import round_words
from sprites import palette
from sprites.early import takes_time

_ROW, _FOOT, _HEIGHT = 68, 40, 680
_LIST = _HEIGHT - SHEET_TRIM - _FOOT
_TABS = ("games", "statistics", "accuracy", "ladder")
_ROW_BUTTONS = ("replay", "review", "deal_again", "share")


class HistoryDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.tab = "games"
        self._scroller = Scroller()
        self._left_from: object = None
        self._load()

    def _load(self) -> None:
        self.games = self.app.career.history()
        self._reviewed = self.app.store.progress.reviewed()
        self._summed_up = False

    def lay_out(self, bounds: FRect, scale: float) -> None:
        if not self._summed_up:
            takes_time()  # with thousands of games
            self._statistics = StatisticsPage(self.app, self.games)
            self._ladder = LadderPage(self.app, self.games)
            self._changes = {each.game.id: each.change for each in self._ladder.rated}
            self._accuracy = AccuracyPage(self._reviewed, self.games)
            self._summed_up = True

    def resumed(self) -> None:
        self._load()
        self.app.controls.focus_id = self._left_from

    def _show(self, tab: str) -> None:
        self.tab = tab

    def _turn(self, by: int) -> None:
        self.tab = _TABS[max(0, min(len(_TABS) - 1, _TABS.index(self.tab) + by))]

    def _with_record(self, game: FinishedGame, use: Callable[[Record], Route]) -> Route | None:
        if record := finished_record(self.app, game.id):
            self._left_from = self.app.controls.focus_id
            return use(record)
        self._load()
        return None

    def _deal_again(self, game: FinishedGame) -> Route:
        if game.stakes.challenge:
            return routes.ShowCampaign(game.stakes.challenge_id)
        seats = self.app.career.seats_in(game.id, game.seats)
        return routes.DealAgain(seats, game.draft, game.seed, to_beat=game.stakes.to_beat)

    def commands(self) -> list[Command]:
        """The arrows reach rows that are scrolled out of sight, and so have no regions yet."""
        controls, last = self.app.controls, len(self.games) - 1
        column, rows = _ROW_BUTTONS[0], {"first_row": 0, "last_row": last}
        match controls.focus_id:
            case (str(button), int(at)) if button in _ROW_BUTTONS:
                column, page = button, int(_LIST // _ROW)
                rows |= {"row_up": at - 1, "row_down": min(last, at + 1)}
                rows |= {"rows_up": max(0, at - page), "rows_down": min(last, at + page)}
        listed = self.tab == "games" and bool(self.games)
        return [
            *super().commands(),
            command("previous", partial(self._turn, -1), bool(self.games)),
            command("next", partial(self._turn, 1), bool(self.games)),
            *(
                command(id, partial(self._focus, column, row), listed and row >= 0, over_focus=True)
                for id, row in rows.items()
            ),
        ]

    def _focus(self, column: str, row: int) -> None:
        controls = self.app.controls
        if column == "deal_again" and not _can_deal_again(self.games[row]):
            column = "review"
        controls.focus_id, controls.by_keyboard = (column, row), True
        self._scroller.reveal(row * _ROW, _ROW, _LIST)

    def draw(self, canvas: Canvas) -> None:
        if not self.games:
            self._draw_empty(canvas, self.sheet(canvas, 640, 450, _("History")))
            return
        room = self.sheet(canvas, 1216, _HEIGHT, _("History"))
        tabs: dict[str, Text] = {
            "games": rich(icon("history"), " ", _("Games")),
            "statistics": rich(icon("chart"), " ", _("Statistics")),
            "accuracy": rich(icon("check"), " ", _("Accuracy")),
            "ladder": rich(icon("trophy"), " ", _("Rating")),
        }
        place = centred((room.centerx, room.y - 34), 720, 40)
        choice(canvas, "tab", place, tabs, self.tab, self._show, size=Type.LEAD)
        if self.tab == "games":
            self._draw_games(canvas, room)
        elif self.tab == "accuracy":
            self._accuracy.draw(canvas, room)
        elif self.tab == "ladder":
            self._ladder.draw(canvas, room)
        else:
            self._statistics.draw(canvas, room)

    def _draw_empty(self, canvas: Canvas, room: FRect) -> None:
        cell = canvas.px(104)
        for at, (colour, number, height) in enumerate(((0, 4, 1), (1, 16, 3), (2, 8, 2))):
            x = canvas.px(room.centerx) + (at - 1) * cell
            canvas.sprite(sprites.tower(colour, number, height, cell), (x, canvas.px(room.y + 116)))
        line = FRect(room.x, room.y + 160, room.width, 36)
        canvas.text(
            _("Your first city is still to come"),
            line,
            Type.HEADING,
            palette.FOREST,
            "bold",
            "centre",
        )
        text = _(
            "Each game that you finish is kept here, to watch again, learn from or deal once more. "
            "Your statistics grow with them."
        )
        canvas.text(
            text, FRect(room.x + 30, line.bottom, room.width - 60, 80), Type.LEAD, align="centre"
        )
        learn, play = spread(
            FRect(room.x + 40, room.bottom - 50, room.width - 80, 50), 2, Gap.USUAL
        )
        tutorial = going(Page.TUTORIAL)
        button(canvas, "tutorial", learn, _("Learn to play"), tutorial, "paper")
        button(
            canvas,
            "new_game",
            play,
            _("New game"),
            going(Back(going(Page.NEW_GAME))),
            "primary",
            default=True,
        )

    def _draw_games(self, canvas: Canvas, room: FRect) -> None:
        rows = FRect(room.x, room.y, room.width, room.height - _FOOT)
        with self._scroller.showing(canvas, "games", rows, len(self.games) * _ROW) as top:
            offset = rows.y - top
            first, last = int(offset // _ROW), int((offset + rows.height) // _ROW)
            for at, game in enumerate(self.games[first : last + 1], first):
                self._draw_row(
                    canvas, FRect(room.x, top + at * _ROW, room.width, _ROW - 6), at, game
                )
        folder = str(self.app.store.history.folder)
        where = fill(_("{folder} Each game is a record file in {path}"), path=bold(folder))
        foot = FRect(room.x, rows.bottom + 8, room.width, _FOOT - 4)
        canvas.text(where, foot, Type.SMALL, palette.INK_SOFT, may_cut=True)

    def _draw_row(self, canvas: Canvas, row: FRect, at: int, game: FinishedGame) -> None:
        canvas.panel(row, "paper_inset")
        _draw_result(canvas, FRect(row.x + 7, row.y + 7, 124, row.height - 14), game)
        line = FRect(row.x + 145, row.y + 9, 205, 22)
        canvas.text(date_and_time(game.ended), line, Type.BODY, weight="semibold")
        change = self._changes.get(game.id)
        stakes = "" if change is None else _("Rating {change}").format(change=signed(change))
        about = joined([_deal_words(game), stakes], " · ")
        canvas.text(about, line.move(0, 22), Type.SMALL, palette.INK_SOFT, may_cut=True)
        _draw_seats(
            canvas, FRect(row.x + 356, row.y + 9, 410, 44), at, game, self.app.settings.people
        )
        for index, (glyph, tip) in enumerate(help_marks(game.stakes)):
            mark = centred((line.right - 58 + index * 22, line.centery), 22, 22)
            canvas.icon(glyph, mark.center, 18, palette.INK_SOFT)
            canvas.add(Region((glyph, at), mark, tip=tip))

        first, second, third = spread(FRect(row.right - 392, row.y + 11, 336, 40), 3, 6)
        replay = partial(self._with_record, game, routes.Analyse)
        review = partial(self._with_record, game, routes.ChooseReview)
        again, tip = None, _("This game cannot be dealt again.")
        if _can_deal_again(game):
            again = partial(self._deal_again, game)
            tip = _("A new game with the same shuffles and the same opponents.")
        button(
            canvas,
            ("replay", at),
            first,
            _("Replay"),
            replay,
            "paper",
            glyph="play",
            size=Type.BODY,
        )
        button(
            canvas,
            ("review", at),
            second,
            _("Review"),
            review,
            "paper",
            glyph="chart",
            size=Type.BODY,
        )
        label = _("Deal again")
        if game.stakes.challenge:
            label, tip = _("To the map"), _("Show this challenge in the campaign.")
        button(canvas, ("deal_again", at), third, label, again, "paper", tip=tip, size=Type.BODY)
        share = partial(self._with_record, game, routes.Share)
        place, tip = FRect(row.right - 50, third.y, 40, 40), _("Share")
        button(canvas, ("share", at), place, "", share, "paper", glyph="share", tip=tip)


def _can_deal_again(game: FinishedGame) -> bool:
    """A record from elsewhere may have no deal number, or no person."""
    return bool(game.stakes.challenge) or (game.seed is not None and game.stakes.may_deal_again)


def _deal_words(game: FinishedGame) -> Text:
    if game.stakes.challenge_id:
        return challenge_label(game)
    if game.stakes.kind is GameKind.TUTORIAL:
        return _("Tutorial")
    if game.stakes.to_beat is not None:
        return _("Friend's score: {n}").format(n=game.stakes.to_beat)
    if game.stakes.day:
        return _("Daily deal")
    if game.seed is None:
        return _("No deal number")
    return _("Deal {number}").format(number=game.seed)


def _draw_result(canvas: Canvas, rect: FRect, game: FinishedGame) -> None:
    if game.stakes.people != 1:
        _draw_winner(canvas, rect, game)
        return
    won = game.win_share > 0
    canvas.panel(rect, "gold" if won else "paper", 9)
    line = FRect(rect.x + 4, rect.y + 3, rect.width - 8, 24)
    canvas.text(result_words(game), line, Type.LEAD, weight="bold", align="centre")
    margin = _("Margin {points}").format(points=signed(game.margin))
    if game.resigned:
        margin = round_words(game.rounds)
    canvas.text(margin, FRect(line.x, line.bottom - 1, line.width, 18), Type.SMALL, align="centre")


def _draw_winner(canvas: Canvas, rect: FRect, game: FinishedGame) -> None:
    """Of a game between people, where nobody is "you"."""
    canvas.panel(rect, "paper", 9)
    best, line = winners(game.scores), FRect(rect.x + 4, rect.y + 3, rect.width - 8, 24)
    name = _("Shared win") if len(best) > 1 else Seating(game.seats).label(best[0])
    text = rich(icon("trophy"), " ", name)
    canvas.text(text, line, Type.LEAD, weight="bold", align="centre", may_cut=True)
    low = FRect(line.x, line.bottom - 1, line.width, 18)
    kind = _("Pass and play") if game.stakes.people else _("Demo")
    canvas.text(kind, low, Type.SMALL, align="centre")


def _draw_seats(
    canvas: Canvas, rect: FRect, at: int, game: FinishedGame, known: Sequence[Person]
) -> None:
    """The person first, then the rivals from the best down."""
    you = game.seat if game.stakes.people == 1 else None
    seating = Seating(game.seats, game.seat, you, looks_at(game.seats, game.looks, known))
    order = [game.seat, *sorted(seating.rivals, key=lambda seat: -game.scores[seat])]
    lines: list[Rich] = []
    for seat, place in zip(order, spread(rect, 5, Gap.TIGHT), strict=False):
        own, level = seat == game.seat, seating.level(seat)
        score = rich(seating.emblem(seat), " ", str(game.scores[seat]))
        top = FRect(place.x, place.y - 1, place.width, 25)
        canvas.text(score, top, Type.LEAD, weight="bold" if own else "regular", may_cut=True)
        name = seating.label(seat)
        low = FRect(place.x + 2, place.y + 24, place.width - 2, 19)
        canvas.text(name, low, Type.SMALL, palette.INK if own else palette.INK_SOFT, may_cut=True)
        line = _("{name} ({level}): {score}")
        lines.append(fill(line, name=seating.name(seat), level=level, score=game.scores[seat]))
    canvas.add(Region(("seats", at), rect, tip=joined(lines, "\n")))
