"""The final scores of a person's game, what it earned, and where to go next."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.campaign.goals import Medal
from game.career import Earned, GameKind
from game.career.statistics import Wins
from game.rules.scoring import winners
from game.ui import routes
from game.ui.commands import command
from game.ui.i18n import _, ngettext
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.commands import Command
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, joined
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import ButtonStyle, button, spread
from game.ui.panels import score_sheet
from game.ui.panels.ending import AWARD_HEIGHT, draw_award
from game.ui.panels.score_sheet import verdict, why_won
from game.ui.portraits import draw_portrait
from game.ui.routes import Answer, Back, Page, going
from game.ui.scene import SHEET_TRIM, Dialog, Host
from game.ui.wording import words
from game.ui.wording.friend import comparison
from game.ui.wording.goals import figure_words, goal_words, medal_icon
from game.ui.wording.narration import ended_words
from game.ui.wording.remarks import quoted
from game.ui.wording.stakes import deal_meaning, never_rated, rated_words
from sprites import palette

_WIDTH, _NOTES, _RIVALS, _BUTTONS = 920, 60, 56, 50
_MOST_IN_WORDS, _BADGE = 3, 56


def record_words(wins: Mapping[str, Wins]) -> Text:
    template = _("*{wins}* of {games} against {name}")
    records = [
        fill(template, wins=won, games=n, name=name.title()) for name, (won, n) in wins.items()
    ]
    return fill(_("Your wins: {records}."), records=joined(records)) if records else ""


def next_medal_words(earned: Earned) -> Text:
    if earned.medal is Medal.GOLD:
        return _("Every goal is met.")
    if not earned.missed:
        return _("Gold takes a try with no help.")
    template, medal = _("{medal} {goal} (this time: {n})"), medal_icon(Medal(earned.medal + 1))
    missed = (
        fill(template, medal=medal, goal=goal_words(goal), n=figure_words(goal, value))
        for goal, value in earned.missed
    )
    return fill(_("Still to do: {goals}"), goals=joined(missed))


class ResultsDialog(Dialog):
    def __init__(self, app: Host, results: routes.Results) -> None:
        super().__init__(app)
        self.results, self.scores = results, results.view.scores
        self._earned, self._stakes = results.earned, results.earned.game.stakes
        self._resigned = results.earned.game.resigned
        self._shared = self._stakes.people != 1
        self.against_rivals = record_words(results.earned.wins)

    def commands(self) -> list[Command]:
        return [*super().commands(), command("copy", going(routes.Copy(self.results.record)))]

    def draw(self, canvas: Canvas) -> None:
        results = self.results
        title = _("You resigned") if self._resigned else verdict(self.scores, results.seating)
        rivals = _RIVALS + Gap.NEAR if results.remark or self.against_rivals else 0
        awards = AWARD_HEIGHT + Gap.NEAR if results.awards else 0
        height = SHEET_TRIM + score_sheet.HEIGHT + _NOTES + rivals + awards + _BUTTONS + Gap.NEAR
        room = self.sheet(canvas, _WIDTH, height, results.title or title, spare=316)
        see, back = FRect(room.right - 226, room.y - 52, 180, 36), going(Back())
        button(
            canvas, "see_city", see, _("See the city"), back, "paper", glyph="eye", size=Type.BODY
        )
        share, label = going(routes.Share(results.record)), _("Share")
        place = FRect(see.x - 128, see.y, 120, see.height)
        button(canvas, "share", place, label, share, "paper", glyph="share", size=Type.BODY)
        score_sheet.draw_score_sheet(canvas, room, self.scores, results.seating, not self._resigned)
        row = FRect(room.x, room.y + score_sheet.HEIGHT + Gap.TIGHT, room.width, _NOTES - Gap.NEAR)
        self._draw_notes(canvas, row)
        top = row.bottom + Gap.TIGHT
        if rivals:
            self._draw_rivals(canvas, FRect(room.x, top, room.width, _RIVALS))
        if awards:
            self._draw_awards(canvas, FRect(room.x, top + rivals, room.width, AWARD_HEIGHT))
        self._draw_buttons(canvas, FRect(room.x, room.bottom - _BUTTONS, room.width, _BUTTONS))

    def _draw_notes(self, canvas: Canvas, row: FRect) -> None:
        if not never_rated(self._stakes) and self._stakes.kind is not GameKind.PRACTICE:
            canvas.add(Region("deal", FRect(row.topleft, (row.width, 24)), tip=deal_meaning()))
        if self._stakes.to_beat is None or self._resigned:
            notes = joined([self._how_it_ended(), self._advice()], "\n")
            canvas.text(notes, row, Type.BODY, palette.INK_SOFT, align="centre")
            return
        line = FRect(row.topleft, (row.width, 22))
        canvas.text(self._how_it_ended(), line, Type.BODY, palette.INK_SOFT, align="centre")
        band = FRect(row.x, line.bottom + 1, row.width, row.height - line.height - 1)
        own, friends = self._earned.game.score, self._stakes.to_beat
        canvas.fill(band, palette.GOLD if own > friends else palette.PAPER_DARK, 8)
        canvas.text(comparison(own, friends), band, Type.LEAD, align="centre")

    def _how_it_ended(self) -> Text:
        ended: Text = ended_words(self.results.view)
        if self._resigned:
            ended = _("These were the scores at that point.")
        elif self.results.title and len(winners([score.total for score in self.scores])) > 1:
            # The title tells of something else, such as a medal.
            ended = joined([bold(_("A shared win.")), ended], " ")
        if never_rated(self._stakes):
            return ended
        deal = _("Deal number {number}.").format(number=self.results.record.seed)
        return joined([ended, deal, "" if self._stakes.rated else rated_words(self._stakes)], " ")

    def _advice(self) -> Text:
        seating, totals = self.results.seating, [score.total for score in self.scores]
        if self._stakes.challenge:
            return next_medal_words(self._earned)
        if self._shared:
            return why_won(self.scores, seating)
        if self._earned.next_level:
            level = words.level_name(self._earned.next_level)
            return _("You win often now: time to try {level}.").format(level=level)
        if behind := max(totals) - totals[seating.home]:
            return ngettext(
                "You are {n} point behind. The review shows where points slipped away.",
                "You are {n} points behind. The review shows where points slipped away.",
                behind,
            ).format(n=behind)
        return _("Point at a number to see what it is made of.")

    def _draw_rivals(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, "paper_inset")
        line, remark = rect.inflate(-2 * Gap.USUAL, -Gap.NEAR), self.results.remark
        if not remark:
            canvas.text(self.against_rivals, line, Type.LEAD, align="centre")
            return
        face = centred((rect.x + 40, rect.centery), 48, 48)
        draw_portrait(canvas, self.results.seating, remark.seat, face)
        line = FRect(rect.x + 80, line.y, line.right - rect.x - 80, line.height)
        if self.against_rivals:
            line.height /= 2
            canvas.text(self.against_rivals, line.move(0, line.height - 1), Type.BODY)
        canvas.text(quoted(remark), line, Type.LEAD, palette.FOREST, "italic")

    def _draw_awards(self, canvas: Canvas, row: FRect) -> None:
        """Those that have no room for their words say them in a tooltip."""
        awards = self.results.awards
        told = len(awards) if len(awards) <= _MOST_IN_WORDS else 2 if len(awards) < 7 else 1
        rest = awards[told:]
        step = min(_BADGE, 480 / max(1, len(rest)))
        places = spread(FRect(row.topleft, (row.width - step * len(rest), row.height)), told)
        for award, rect in zip(awards, places, strict=False):
            canvas.panel(rect, "paper_inset")
            draw_award(canvas, rect, award)
        for at, award in enumerate(rest):
            badge = centred((places[-1].right + (at + 0.5) * step + 2, row.centery), step, step)
            canvas.picture(award.picture(canvas.px(step - 6)), badge.center)
            tip = joined([bold(award.title), award.text], "\n")
            canvas.add(Region(("award", at), badge, tip=tip, focusable=True, live=True))

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        *others, main = self._choices()
        label = _("Review a seat") if self._shared else _("Review my game")
        review = Answer("review", label, going(routes.ChooseReview(self.results.record)))
        answers = [Answer("main_menu", _("Main menu"), going(Page.HOME)), *others, review, main]
        for each, rect in zip(answers, spread(row, len(answers), Gap.USUAL), strict=True):
            if each is review:
                tip = _("See which plays cost you points, and what was better.")
                button(canvas, each.id, rect, each.label, each.act, glyph="chart", tip=tip)
            else:
                style: ButtonStyle = "primary" if each is main else "paper"
                button(canvas, each.id, rect, each.label, each.act, style, default=each is main)

    def _choices(self) -> list[Answer]:
        """The last is the one that Enter gives."""
        record, stakes = self.results.record, self._stakes
        if challenge := stakes.challenge:
            to_map = going(routes.ShowCampaign(challenge.id, self._earned.medal_before))
            choices = [
                Answer("try_again", _("Try again"), going(routes.StartChallenge(challenge.id))),
                Answer("to_map", _("To the map"), to_map),
            ]
            return choices if self._earned.medal else choices[::-1]
        again = partial(routes.DealAgain, self.results.seating.seats, record.draft)
        # After a game that could not be rated, the choice is the one last made in *New game*.
        casual = False if stakes.loss_counts else True if record.casual else None
        new = Answer("again", _("Play again"), partial(again, None, casual))
        if stakes.day:
            return [Answer("daily", _("Par and streak"), going(routes.ShowDaily(stakes.day))), new]
        if self._earned.leads_to_lessons:
            on = Answer("next_lesson", _("On to the lessons"), going(Page.LESSONS))
            campaign = Answer("to_map", _("Campaign"), going(routes.ShowCampaign()))
            return [campaign if stakes.kind is GameKind.TUTORIAL else new, on]
        same = partial(again, record.seed, casual, stakes.to_beat)
        return [Answer("same_deal", _("Same deal again"), same), new]
