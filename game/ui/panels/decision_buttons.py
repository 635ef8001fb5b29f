"""The buttons that make a person's decision."""

from functools import partial

from pygame import FRect

from game.rules import Item, Phase, Play, Take
from game.ui.i18n import _, ngettext
from game.ui.kit.text import Text, icon, rich
from game.ui.kit.widgets import button, command_button
from game.ui.panels.frame import Frame
from game.ui.panels.move_draft import MoveDraft
from game.ui.routes import Route, going
from game.ui.wording import words


def draw_decision_buttons(move_draft: MoveDraft | None, frame: Frame) -> None:
    commands = frame.commands
    canvas, room = frame.canvas, frame.layout.actions
    if move_draft and move_draft.phase is Phase.TAKE:
        for at, item in enumerate((Item.RESOURCE, Item.TILE)):
            rect = FRect(
                room.x, room.y + at * (room.height / 2 + 4), room.width, room.height / 2 - 4
            )
            take = partial(move_draft.make, Take(move_draft.view.seat, item))
            label: Text = words.shown_amount(item, 1)
            button(
                canvas,
                ("take", item),
                rect,
                label,
                take,
                "primary",
                tip=_take_tip(move_draft, item),
            )
        return

    main = FRect(room.topleft, (room.width, 76))
    if commands["skip"].enabled and not move_draft:
        command_button(canvas, commands["skip"], main, text=_("Skip"))
    elif move_draft and move_draft.move and not move_draft.meant:
        button(canvas, "confirm", main, _confirm_label(move_draft), move_draft.confirm, size=20)
    else:
        command_button(canvas, commands["confirm"], main, "primary", _confirm_label(move_draft), 20)

    row = FRect(room.x, main.bottom + 8, room.width, 40)
    if move_draft and move_draft.phase is Phase.RETURN and not move_draft.picked_anything:
        button(canvas, "every_tile", row, _("Pick all"), move_draft.pick_every_tile, size=16)
    else:
        command_button(canvas, commands["clear"], row, text=commands["clear"].label, size=16)

    new_hand, tokens = commands["new_hand"], frame.view.seats[frame.seating.home].new_hands
    label = f"{new_hand.label}{words.NBSP}×{tokens}"
    command_button(canvas, new_hand, row.move(0, 48), text=label, size=15)


def draw_afterwards(results: Route, replay: Route, frame: Frame) -> None:
    canvas, rect = frame.canvas, frame.layout.actions.copy()
    rect.height = rect.height / 2 - 4
    button(canvas, "results", rect, _("Final scores"), going(results), "primary", default=True)
    button(canvas, "replay", rect.move(0, rect.height + 8), _("Watch the replay"), going(replay))


def _confirm_label(move_draft: MoveDraft | None) -> Text:
    move = move_draft.move if move_draft else None
    if isinstance(move, Play):
        return rich(icon(words.ACTION_ICONS[move.action]), "\n", words.action_name(move.action))
    if move_draft and move_draft.phase is Phase.DRAFT:
        return _("Keep")
    if move_draft and move_draft.phase is Phase.RETURN:
        count = len(move_draft.returning)
        template = ngettext("Return {n} tile", "Return {n} tiles", count)
        return template.format(n=count) if count else _("Keep all my tiles")
    return _("Play")


def _take_tip(move_draft: MoveDraft, item: Item) -> str:
    if item is Item.RESOURCE:
        empty = _("Your pool is empty, so this gives nothing.")
        return _("Take a resource (1)") if move_draft.view.me.pool else empty
    empty = _("The supply is empty, so this gives nothing.")
    return _("Take a tile (2)") if move_draft.view.supply_size else empty
