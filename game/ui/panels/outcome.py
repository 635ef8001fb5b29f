"""A play before it is confirmed: its cost and gain in a panel, and its ghost on the board."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from game.rules import Action, Character, Item, Letter, Space, Tile, View
from game.rules.preview import Preview
from game.ui.city.board import Marks
from game.ui.i18n import _, signed
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Rich, Text, bold, fill, icon, joined, rich, tinted
from game.ui.kit.widgets import rule_line
from game.ui.wording import words
from game.ui.wording.narration import move_words
from game.ui.wording.seating import Seating
from sprites import palette

Row = tuple[Text, Text]
_AMOUNTS, _SIZE, _PAD = 46, 14, 12


def mark_outcome(marks: Marks, outcome: Preview) -> None:
    marks.lit[outcome.space] = palette.BAD_LIGHT if outcome.refusal else palette.CREAM
    if outcome.refusal:
        return
    mark_ghost(marks, outcome)
    for gain in outcome.gains:
        if isinstance(gain.source, Space):
            label = rich(signed(gain.amount), icon(words.ITEM_ICONS[gain.item]))
            marks.labels.setdefault(gain.source, (label, "paper"))


def mark_ghost(marks: Marks, outcome: Preview) -> None:
    if outcome.play.tile:
        built = outcome.city.buildings[outcome.space]
        marks.ghosts[outcome.space] = replace(built, under_construction=False)


def draw_outcome(
    canvas: Canvas, least: FRect, most: float, outcome: Preview, view: View, seating: Seating
) -> FRect:
    """Grows downward if it must. Past the height `most`, it says the same in fewer words."""
    play = outcome.play
    width = least.width - 2 * _PAD
    for size, brief in ((_SIZE, False), (_SIZE, True), (_SIZE - 1, True)):
        rows = _rows(outcome, view, seating, brief)
        heights = [canvas.measure(text, size, width - _AMOUNTS).y + 1 for _amount, text in rows]
        rect = least.copy()
        rect.height = max(least.height, 10 * -(-(sum(heights) + 80) // 10))
        if rect.height <= most:
            break
    canvas.panel(rect, "paper", blur=8)
    canvas.add(Region("outcome", rect))
    title = rich(icon(words.ACTION_ICONS[play.action]), " ", move_words(play))
    canvas.text(title, FRect(rect.x + _PAD, rect.y + 6, width, 30), 18, palette.FOREST, "bold")
    rule_line(canvas, (rect.x + _PAD, rect.y + 38), width)
    y = rect.y + 44
    for (amount, text), height in zip(rows, heights, strict=True):
        place = FRect(rect.x + _PAD - 4, y - 1, _AMOUNTS - 2, 20)
        canvas.text(amount, place, 15, weight="bold", align="right")
        canvas.paragraph(text, (rect.x + _PAD + _AMOUNTS, y), width - _AMOUNTS, size)
        y += height
    if not outcome.refusal:
        rule_line(canvas, (rect.x + _PAD, rect.bottom - 34), width)
        foot = FRect(rect.x + _PAD, rect.bottom - 32, width, 26)
        total = _amount(outcome.total_change(play.seat), "point")
        used = canvas.text(total, foot, 18, weight="bold", align="right")
        foot.width = used.x - foot.x - 4
        canvas.text(_("Your score changes by"), foot, _SIZE, palette.INK_SOFT)
    return rect


def _rows(outcome: Preview, view: View, seating: Seating, brief: bool) -> list[Row]:
    if outcome.refusal:
        why = bold(words.refusal_words(outcome.refusal), palette.BAD)
        return [(tinted(icon("warning"), palette.BAD), why), *_costs(outcome)]
    return [
        *_costs(outcome),
        *_gains(outcome, view, brief),
        *_consequences(outcome, view, seating, brief),
        *([] if brief or not outcome.play.tile else [_leaves(outcome, view)]),
    ]


def _leaves(outcome: Preview, view: View) -> Row:
    stock, tiles = outcome.left_with(view)
    template = _("Leaves you *{n}*{resource} and *{m}*{tile}")
    return "", tinted(fill(template, n=stock, m=tiles), palette.INK_SOFT)


def _amount(count: int, name: str) -> Rich:
    colour = palette.GOOD if count > 0 else palette.BAD if count else palette.INK_SOFT
    return rich(tinted(signed(count), colour), icon(name))


def _costs(outcome: Preview) -> Iterator[Row]:
    cost = outcome.cost
    if cost.refund:
        yield _amount(cost.refund, "resource"), _("yours, back from the building")
    if cost.placed:
        why = _("placed, one for each floor") if outcome.card_won else _("placed on the building")
        yield _amount(-cost.placed, "resource"), why
    if cost.colour_fee:
        yield _amount(-cost.colour_fee, "resource"), _("for the change of colour")
    if cost.points:
        yield _amount(-cost.points, "point"), _("for the lower number")


def _gains(outcome: Preview, view: View, brief: bool) -> Iterator[Row]:
    play = outcome.play
    if isinstance(play.card, Letter) and play.action is Action.EXPLOIT:
        yield _amount(1, "resource"), fill(_("or {tile}1 tile: you choose next"))
    for kinds, template in (
        ((Space,), _("{items} from {cards}")),
        ((Tile, Character), _("{items} as a bonus") if brief else _("bonus of {cards}")),
    ):
        for item in Item:
            gains = [g for g in outcome.gains if g.item is item and isinstance(g.source, kinds)]
            if total := sum(gain.amount for gain in gains):
                copies = Counter(_card_of(view, gain.source) for gain in gains)
                cards = joined(
                    rich(words.tag(card), f"{words.NBSP}×{count}" if count > 1 else "")
                    for card, count in copies.items()
                )
                text = fill(template, items=words.item_word(item, total), cards=cards)
                yield _amount(total, words.ITEM_ICONS[item]), text
    if outcome.lost:
        yield _amount(-outcome.lost, "resource"), _("lost, as your pool runs out")
    if outcome.gained(Item.TILE) >= view.supply_size > 0:
        yield icon("supply"), _("This empties the supply.")


def _card_of(view: View, source: Space | Letter | Tile | Character) -> Letter | Tile | Character:
    return view.city.buildings[source].top if isinstance(source, Space) else source


def _consequences(outcome: Preview, view: View, seating: Seating, brief: bool) -> Iterator[Row]:
    seat = outcome.play.seat
    if card := outcome.card_won:
        effect = words.effect_icons(card) if brief else words.effect_words(card)
        template = _("*Keep* {card}: {effect}")
        yield icon("card"), fill(template, card=words.tag(card), effect=effect)
    if change := outcome.card_change(seat):
        yield _amount(change, "end"), _("at the end, on cards")
    if outcome.play.tile:
        yield _amount(outcome.district_change(seat), "district"), _("at the end, in districts")
    rivals = [
        rich(seating.name(rival), words.NBSP, signed(change))
        for rival in range(len(view.seats))
        if rival != seat and (change := outcome.district_change(rival))
    ]
    if rivals:
        yield "", fill(_("{changes} in districts"), changes=joined(rivals))
    if outcome.evicted:
        rival, count = outcome.evicted
        items = words.counted_icons((count, 0, count))
        yield "", fill(_("{name} gets {items}"), name=seating.name(rival), items=items)
    if outcome.ends_game:
        yield icon("warning"), bold(_("Your last resource: this ends the game."))
