"""The buttons that make a person's decision."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules import Item, Phase, Play, Take
from game.ui.i18n import _, ngettext
from game.ui.kit.text import Text, icon, rich
from game.ui.kit.widgets import ButtonStyle, button
from game.ui.panels.frame import Frame
from game.ui.panels.move_draft import Chooser
from game.ui.wording import words


def draw_decision_buttons(
    frame: Frame,
    chooser: Chooser | None,
    ask_new_hand: Callable[[], None],
    skip: Callable[[], None] | None,
) -> None:
    canvas, room = frame.canvas, frame.layout.actions
    if chooser and chooser.phase is Phase.TAKE:
        for at, item in enumerate((Item.RESOURCE, Item.TILE)):
            rect = FRect(
                room.x, room.y + at * (room.height / 2 + 4), room.width, room.height / 2 - 4
            )
            take = partial(chooser.make, Take(chooser.view.seat, item))
            label: Text = words.shown_amount(item, 1)
            button(
                canvas, ("take", item), rect, label, take, "primary", tip=_take_tip(chooser, item)
            )
        return

    main = FRect(room.topleft, (room.width, 76))
    confirm = chooser.confirm if chooser and chooser.move else None
    label = _confirm_label(chooser)
    tip = _("Confirm (Enter)") if confirm else None
    if skip and not chooser:
        tip = _("A click anywhere, or Space, skips the animation.")
        button(canvas, "skip", main, _("Skip"), skip, glyph="to_end", tip=tip, live=True)
    else:
        # Keeping every tile is seldom right, so one Enter too many must not do it.
        meant = not chooser or chooser.phase is not Phase.RETURN or bool(chooser.returning)
        style: ButtonStyle = "primary" if meant else "secondary"
        button(canvas, "confirm", main, label, confirm, style, size=20, tip=tip, default=meant)

    row = FRect(room.x, main.bottom + 8, room.width, 40)
    clear = chooser.clear if chooser and chooser.picked_anything else None
    tip = _("Put back what you have picked (Backspace or right click)")
    if chooser and chooser.phase is Phase.RETURN and not clear:
        button(canvas, "every_tile", row, _("Pick all"), chooser.pick_every_tile, size=16)
    else:
        button(canvas, "clear", row, _("Put back"), clear, tip=tip, size=16)

    tokens = frame.view.seats[frame.seating.home].new_hands
    may = chooser and chooser.phase is Phase.CHOOSE and tokens
    label = rich(icon("new_hand"), " ", _("New Hand"), f"{words.NBSP}×{tokens}")
    tip = _("Swap all four cards (N). An unspent token is worth 2 points at the end.")
    button(
        canvas, "new_hand", row.move(0, 48), label, ask_new_hand if may else None, tip=tip, size=15
    )


def _confirm_label(chooser: Chooser | None) -> Text:
    move = chooser.move if chooser else None
    if isinstance(move, Play):
        return rich(icon(words.ACTION_ICONS[move.action]), "\n", words.action_name(move.action))
    if chooser and chooser.phase is Phase.DRAFT:
        return _("Keep")
    if chooser and chooser.phase is Phase.RETURN:
        count = len(chooser.returning)
        template = ngettext("Return {n} tile", "Return {n} tiles", count)
        return template.format(n=count) if count else _("Keep all my tiles")
    return _("Play")


def _take_tip(chooser: Chooser, item: Item) -> str:
    if item is Item.RESOURCE:
        empty = _("Your pool is empty, so this gives nothing.")
        return _("Take a resource (1)") if chooser.view.me.pool else empty
    empty = _("The supply is empty, so this gives nothing.")
    return _("Take a tile (2)") if chooser.view.supply_size else empty
