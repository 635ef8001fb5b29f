"""The seats' scores, part by part."""

from pygame import FRect

from game.rules import Part, Score
from game.rules.city import District
from game.rules.pieces import NEW_HAND_POINTS
from game.rules.scoring import winners
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Rich, Text, bold, fill, icon, joined, rich
from game.ui.kit.theme import Type
from game.ui.kit.widgets import rule_line
from game.ui.wording import words
from game.ui.wording.seating import Seating

HEIGHT = 268
_NAMES, _ROW = 220, 38


def verdict(scores: tuple[Score, ...], seating: Seating) -> Text:
    best = winners([score.total for score in scores])
    if len(best) > 1:
        return fill(_("A shared win: {names}"), names=joined(map(seating.label, best)))
    if best[0] == seating.you:
        return _("You win!")
    return fill(_("{name} wins"), name=seating.label(best[0]))


def why_won(scores: tuple[Score, ...], seating: Seating) -> Text:
    """Where the winner gained most on the next seat."""
    first, second = sorted(range(len(scores)), key=lambda seat: -scores[seat].total)[:2]
    if scores[first].total == scores[second].total:
        return ""
    part = max(Part, key=lambda part: scores[first].parts[part] - scores[second].parts[part])
    template = {
        Part.POINTS: _("*Points in play* decided it: {winner} {most}, {other} {fewer}."),
        Part.CARDS: _("*End-game cards* decided it: {winner} {most}, {other} {fewer}."),
        Part.NEW_HANDS: _("*Unspent New Hands* decided it: {winner} {most}, {other} {fewer}."),
        Part.DISTRICTS: _("*Districts* decided it: {winner} {most}, {other} {fewer}."),
    }[part]
    most, fewer = scores[first].parts[part], scores[second].parts[part]
    return fill(
        template, winner=seating.name(first), most=most, other=seating.name(second), fewer=fewer
    )


def part_name(part: Part) -> Rich:
    sign, name = {
        Part.POINTS: ("point", _("Points in play")),
        Part.CARDS: ("end", _("End-game cards")),
        Part.NEW_HANDS: ("new_hand", _("New Hand tokens")),
        Part.DISTRICTS: ("district", _("Districts")),
    }[part]
    return rich(icon(sign), " ", name)


def _why_it_pays(district: District, seat: int) -> str:
    if len(district.claims) == 1:
        return _("alone, so own resources count twice")
    if district.claims[0].seat == seat:
        return _("first, so everyone's resources count")
    return _("second, so only own resources count")


def _details(score: Score, seat: int) -> dict[Part, Rich]:
    """What each part is made of."""
    cards = (
        fill(
            _("*+{n}* from card {card}: {effect}"),
            n=points,
            card=words.tag(card),
            effect=words.effect_words(card),
        )
        for card, points in score.cards
    )
    districts = (
        rich(
            bold(f"+{points} "),
            words.district_name(district.colour),
            ": ",
            _why_it_pays(district, seat),
        )
        for district, points in score.districts
    )
    in_play = _(
        "{point}Points from characters, yellow buildings, bonuses, being built over and returned "
        "tiles, less those paid for lower numbers."
    )
    tokens = _("Unspent tokens: *{n}*, at 2 points each.")
    return {
        Part.POINTS: fill(in_play),
        Part.CARDS: joined(cards, "\n") or fill(_("No card numbered 10 to 20 was won.")),
        Part.NEW_HANDS: fill(tokens, n=score.new_hands // NEW_HAND_POINTS),
        Part.DISTRICTS: joined(districts, "\n") or fill(_("Not first or second in any district.")),
    }


def draw_score_sheet(
    canvas: Canvas, rect: FRect, scores: tuple[Score, ...], seating: Seating, crowned: bool = True
) -> None:
    """A column for each seat, the leader first."""
    leaders = winners([score.total for score in scores]) if crowned else ()
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat].total)
    width = (rect.width - _NAMES) / len(scores)
    top = rect.y + 64
    for place, seat in enumerate(order):
        column = FRect(rect.x + _NAMES + place * width, rect.y, width, HEIGHT)
        if seat in leaders:
            canvas.panel(column.inflate(-8, 0), "gold")
            canvas.icon("crown", (column.centerx + 27, column.y + 21), 22)
        canvas.emblem(seating.arms[seat], (column.centerx, column.y + 22), 28)
        name = FRect(column.x + 8, column.y + 37, width - 16, 24)
        canvas.text(
            seating.label(seat), name, Type.LEAD, weight="bold", align="centre", may_cut=True
        )
        details = _details(scores[seat], seat)
        for row, points in enumerate(scores[seat].parts):
            cell = FRect(column.x, top + row * _ROW, width, _ROW)
            canvas.text(str(points), cell, Type.LEAD, align="centre")
            tip = details[Part(row)]
            canvas.add(Region(("part", seat, row), cell, tip=tip, focusable=True, live=True))
        total = FRect(column.x, top + 4 * _ROW, width, 50)
        canvas.text(str(scores[seat].total), total, Type.TITLE, weight="bold", align="centre")
        added = " + ".join(map(str, scores[seat].parts))
        canvas.add(Region(("total", seat), total, tip=added, live=True))
    for row, part in enumerate(Part):
        canvas.text(part_name(part), FRect(rect.x, top + row * _ROW, _NAMES, _ROW), Type.LEAD)
        rule_line(canvas, (rect.x, top + (row + 1) * _ROW), rect.width)
    canvas.text(_("Total"), FRect(rect.x, top + 4 * _ROW, _NAMES, 50), Type.HEADING, weight="bold")
