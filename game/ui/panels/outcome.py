"""A play before it is confirmed: its ghost and net result in the city, and its full account."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from pygame import FRect

from game.rules import Character, Item, Letter, Space, Tile, View
from game.rules.preview import Preview, letter_items
from game.ui.cards import letter_choice, why_no_pick
from game.ui.city.marks import Marks
from game.ui.i18n import _, signed
from game.ui.kit.text import Rich, Text, bold, fill, icon, joined, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import rule_line
from game.ui.panels.frame import HEADING, Frame
from game.ui.wording import words
from game.ui.wording.narration import move_words
from game.ui.wording.seating import Seating
from sprites import palette

Row = tuple[Text, Text]
_AMOUNTS, _TOTAL = 50, 24


def play_result(outcome: Preview, view: View, seating: Seating) -> Rich:
    """For its seat, and then for each rival whose score it changes."""
    results = []
    for seat in _from_the_player(outcome, seating):
        change = outcome.total_change(seat)
        score = bold(words.score_change(change)) if change else ""
        held = _holdings_change(outcome, view) if seat == outcome.play.seat else ""
        if score or held:
            results.append(rich(seating.short(seat), words.NBSP, joined([score, held], " ")))
    told = joined(results, ", ")
    return fill(_("Net: {changes}"), changes=told) if told and outcome.play.tile else told


def _from_the_player(outcome: Preview, seating: Seating) -> list[int]:
    return sorted(range(len(seating.seats)), key=lambda seat: seat != outcome.play.seat)


def _holdings_change(outcome: Preview, view: View) -> Rich:
    """What it does to the stock and the tiles held, as its card said, and the card that it wins."""
    own = view.seats[outcome.play.seat]
    stock, tiles = outcome.left_with(view)
    changes = {"resource": stock - own.stock, "tile": tiles - own.tile_count}
    parts: list[Text] = [rich(signed(by), icon(name)) for name, by in changes.items() if by]
    if outcome.takes_item:
        parts.append(letter_choice(view, outcome.play.seat))
    if outcome.card_won:
        parts.append(rich("+", icon("card")))
    return joined(parts, " ")


def score_changes(outcome: Preview, seating: Seating) -> Rich:
    """Of the seat that plays, and then of each rival whose score it changes."""
    changed = filter(outcome.total_change, _from_the_player(outcome, seating))
    parts: list[Text] = []
    for seat in changed:
        change = outcome.total_change(seat)
        figure = signed(change) if parts else words.score_change(change)
        parts.append(rich(seating.short(seat), words.NBSP, bold(figure)))
    return joined(parts)


def lead_change(outcome: Preview, seating: Seating) -> int:
    """Behind screens it must not tell who the strongest rival is."""
    return outcome.lead_change(totals_known=not seating.screens)


def lead_words(change: int) -> Rich:
    return fill(_("lead *{n}*"), n=signed(change))


def lead_sentence(outcome: Preview, seating: Seating) -> Rich:
    template = _("It changes your lead over the strongest rival by *{n}*.")
    if seating.screens and len(seating.rivals) > 1:
        template = _("It changes your lead by *{n}*, against the rival who fares best from it.")
    return fill(template, n=words.score_change(lead_change(outcome, seating)))


def net_result(outcome: Preview) -> Rich:
    """Short, so that it hides no neighbour's sign."""
    change = outcome.total_change(outcome.play.seat)
    score = words.score_change(change) if outcome.play.tile else ""
    return joined([score, bold(_("Ends the game")) if outcome.ends_game else ""], "\n")


def mark_outcome(marks: Marks, outcome: Preview, with_score: bool) -> None:
    marks.lit[outcome.space] = palette.BAD_LIGHT if outcome.refusal else palette.GOLD
    if outcome.refusal:
        marks.labels[outcome.space] = (
            tinted(words.refusal_words(outcome.refusal), palette.BAD),
            "paper",
        )
        return
    mark_ghost(marks, outcome)
    earlier = marks.labels.get(outcome.space, ("", "gold"))
    if label := joined([earlier[0], net_result(outcome) if with_score else ""], "\n"):
        marks.labels[outcome.space] = label, earlier[1]
    for gain in outcome.gains:
        if isinstance(gain.source, Space):
            label = rich(signed(gain.amount), icon(words.ITEM_ICONS[gain.item]))
            marks.labels.setdefault(gain.source, (label, "paper"))


def mark_ghost(marks: Marks, outcome: Preview) -> None:
    if outcome.play.tile:
        built = outcome.city.buildings[outcome.space]
        marks.ghosts[outcome.space] = replace(built, under_construction=False)


def draw_account(frame: Frame, outcome: Preview, shut: Callable[[], object]) -> None:
    canvas, rect, play = frame.canvas, frame.layout.drawer.copy(), outcome.play
    rows = account_rows(outcome, frame.view, frame.seating)
    width = rect.width - 2 * Gap.USUAL - _AMOUNTS
    for size in (Type.BODY, Type.SMALL):
        heights = [canvas.measure(text, size, width).y + 2 for _amount, text in rows]
        if (height := sum(heights) + HEADING + 2 * _TOTAL + 20) <= rect.height:
            break
    rect.height = height
    title = rich(icon(words.ACTION_ICONS[play.action]), " ", move_words(play))
    room = frame.sheet("account_sheet", rect, title, shut)
    y = room.y
    for (amount, text), high in zip(rows, heights, strict=True):
        canvas.text(
            amount,
            FRect(room.x - 4, y - 1, _AMOUNTS - 2, 20),
            Type.BODY,
            weight="bold",
            align="right",
        )
        canvas.paragraph(text, (room.x + _AMOUNTS, y), width, size)
        y += high
    if not outcome.refusal:
        foot = FRect(room.x, room.bottom - 2 * _TOTAL, room.width, _TOTAL)
        rule_line(canvas, (foot.x, foot.y - 3), foot.width)
        for name, change in (
            (_("Your score changes by"), outcome.total_change(play.seat)),
            (_("Your lead changes by"), lead_change(outcome, frame.seating)),
        ):
            canvas.text(_amount(change, "score"), foot, Type.LEAD, weight="bold", align="right")
            canvas.text(name, foot, Type.BODY, palette.INK_SOFT)
            foot = foot.move(0, _TOTAL)


def account_rows(outcome: Preview, view: View, seating: Seating) -> list[Row]:
    if outcome.refusal:
        why = bold(words.refusal_words(outcome.refusal), palette.BAD)
        return [(tinted(icon("warning"), palette.BAD), why), *_costs(outcome)]
    return [
        *_costs(outcome),
        *_gains(outcome, view),
        *_consequences(outcome, view, seating),
        *([_leaves(outcome, view)] if outcome.play.tile else []),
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
    if outcome.play.tile and not outcome.refusal:
        yield _amount(-1, "tile"), _("the one that you build")
    if cost.refund:
        yield _amount(cost.refund, "resource"), _("yours, back from the building")
    if cost.placed:
        why = _("placed, one for each floor") if outcome.card_won else _("placed on the building")
        yield _amount(-cost.placed, "resource"), why
    if cost.colour_fee:
        yield _amount(-cost.colour_fee, "resource"), _("for the new colour, back to your pool")
    if cost.points:
        yield _amount(-cost.points, "point"), _("for the lower number")


def _gains(outcome: Preview, view: View) -> Iterator[Row]:
    choices = letter_items(view, outcome.play.seat) if outcome.takes_item else ()
    if len(choices) > 1:
        yield _amount(1, "resource"), fill(_("or {tile}1 tile: you choose next"))
    elif choices:
        yield _amount(1, words.ITEM_ICONS[choices[0]]), _("from the letter card")
    if outcome.takes_item:
        yield from (("", why) for why in why_no_pick(view, outcome.play.seat, outcome.play.card))
    for kinds, template in (
        ((Space,), _("{items} from {cards}")),
        ((Tile, Character), _("bonus of {cards}")),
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


def _consequences(outcome: Preview, view: View, seating: Seating) -> Iterator[Row]:
    seat = outcome.play.seat
    if card := outcome.card_won:
        effect = words.effect_words(card)
        template = _("*Keep* {card}: {effect}")
        yield icon("card"), fill(template, card=words.tag(card), effect=effect)
    if change := outcome.card_change(seat):
        yield _amount(change, "score"), _("at the end, on cards")
    if outcome.play.tile:
        yield _amount(outcome.district_change(seat), "score"), _("at the end, in districts")
    for template, change_of in (
        (_("{changes} on end-game cards"), outcome.card_change),
        (_("{changes} in districts"), outcome.district_change),
    ):
        rivals = [
            rich(seating.name(rival), words.NBSP, words.score_change(change))
            for rival in range(len(view.seats))
            if rival != seat and (change := change_of(rival))
        ]
        if rivals:
            yield "", fill(template, changes=joined(rivals))
    if outcome.evicted:
        rival, count = outcome.evicted
        items = words.counted_icons((count, 0, count))
        yield "", fill(_("{name} gets {items}"), name=seating.name(rival), items=items)
    if outcome.ends_game:
        yield icon("warning"), bold(_("This ends the game after this round."))
