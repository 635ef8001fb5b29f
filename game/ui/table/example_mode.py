"""A lesson's worked example: first what to notice on the table, and then the move."""

from collections.abc import Sequence

from game.coach.puzzles import example_for
from game.play.ledger import moments_of
from game.rules import Keep, Play, Return, Space
from game.rules.preview import Preview, preview
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.canvas import text_height
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, bold, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, spread
from game.ui.panels.frame import HEADING, Frame, Panel
from game.ui.panels.layout import SIDE
from game.ui.routes import Back, Route, Teach, going
from game.ui.scene import Host
from game.ui.table.mode import Mode
from game.ui.table.part import Side
from game.ui.table.puzzle_mode import seating_for
from game.ui.topics import ALL_TOPICS, Topic, Topics
from game.ui.wording.examples import example_words
from game.ui.wording.lessons import LESSON_WORDS
from sprites import palette


class ExampleMode(Mode):
    def __init__(self, app: Host, route: Teach) -> None:
        self.example, self._then = example_for(route.lesson), route.then
        view = self.example.view()
        super().__init__(app, seating_for(app, self.example), view)
        self.jump(view, moments_of(len(view.seats), self.example.log))
        self.move = self.example.answers[0]
        self.shows_move = False
        self._outcome = preview(view, self.move) if isinstance(self.move, Play) else None

    def _go_on(self) -> Route | None:
        if self.shows_move:
            return Back(going(self._then))
        self.shows_move = True
        return None

    def _go_back(self) -> None:
        self.shows_move = False

    def commands(self) -> list[Command]:
        return [
            command("next_puzzle", going(Back(going(self._then)))),
            command("close", going(Back())),
        ]

    # What is shown

    @property
    def topics(self) -> Topics:
        """The round before has no part in it."""
        return ALL_TOPICS - {Topic.TURNS}

    def idle_prompt(self) -> Text:
        return _("A worked example: there is nothing to play yet.")

    def outcome(self, about: object, carried: object) -> Preview | None:
        return self._outcome if self.shows_move else None

    def mark(self, marks: Marks, about: object) -> None:
        if self._outcome:
            marks.lit[self._outcome.space] = palette.GOLD
            marks.outlined = self._district(self._outcome)
        if self._outcome and marks.outlined:
            marks.only = marks.outlined | {self._outcome.space}

    def _district(self, outcome: Preview) -> frozenset[Space]:
        """Of a lesson on districts, the buildings that it is about."""
        before, after = (it.district_at(outcome.space) for it in (self.view.city, outcome.city))
        match self.example.id:
            case "leading" if before:
                return before.spaces
            case "joining" if after:
                return after.spaces if self.shows_move else after.spaces - {outcome.space}
            case "splitting" if before:
                return before.spaces - {outcome.space} if self.shows_move else before.spaces
        return frozenset()

    @property
    def _words(self) -> Text:
        notice, result = example_words(self.example.id, self.view, self.move, self.seating)
        if self.shows_move:
            return joined([notice, result], "\n")
        idea = _(LESSON_WORDS[self.example.id].idea)
        return joined([idea, rich(bold(_("An example.")), " ", notice)], "\n")

    def side(self) -> Side:
        height = text_height(rich(self._words, "\n."), Type.LEAD, SIDE - 2 * Gap.USUAL)
        return Side(HEADING + height, self._draw_words)

    def panels(self) -> Sequence[Panel]:
        return (*super().panels(), self._draw_picks, self._draw_buttons)

    def _draw_words(self, frame: Frame) -> None:
        room = frame.sheet("example", frame.layout.side, _(LESSON_WORDS[self.example.id].title))
        frame.canvas.text(self._words, room, Type.LEAD, middle=False)

    def _draw_picks(self, frame: Frame) -> None:
        """The card that is spoken of, and with the move its tiles. The others are dimmed."""
        own, layout = frame.view.me, frame.layout
        meant: Sequence[object] = ()
        match self.move:
            case Keep(_seat, character):
                meant = [character]
            case Play(_seat, card, tile):
                meant = [card, tile] if self.shows_move else [card]
            case Return(_seat, tiles) if self.shows_move:
                meant = tiles
        places = zip(own.offer or own.hand, layout.cards, strict=False)
        in_tray = zip(own.tiles if self.shows_move else (), layout.tiles, strict=False)
        for piece, rect in (*places, *in_tray):
            if piece in meant:
                frame.canvas.outline(rect.inflate(5, 5), palette.GOLD, 10, 3.5)
            else:
                frame.canvas.fill(rect, (*palette.FOREST_DARK, 130), 8)

    def _draw_buttons(self, frame: Frame) -> None:
        canvas, (aside, *rest) = frame.canvas, spread(frame.layout.actions, 3, Gap.TIGHT)
        label = _("Now you try") if self.shows_move else _("Show the move")
        button(canvas, "go_on", rest[0].union(rest[1]), label, self._go_on, "primary", default=True)
        if self.shows_move:
            button(canvas, "go_back", aside, _("Back"), self._go_back, size=Type.BODY)
        else:
            skip = frame.commands["next_puzzle"].run
            button(canvas, "skip_example", aside, _("Skip"), skip, size=Type.BODY)
