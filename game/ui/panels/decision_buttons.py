"""The buttons that make a person's decision, and those that follow the last one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules import Item, Phase, Play, Take
from game.ui.commands import command
from game.ui.i18n import _, ngettext
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, bold, joined
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import ButtonStyle, button, command_button
from game.ui.panels.frame import Frame
from game.ui.panels.move_draft import MoveDraft
from game.ui.panels.outcome import net_result
from game.ui.routes import Route, going
from game.ui.wording import words

_ROW = 34


def decision_commands(
    draft: MoveDraft | None, new_hand: Callable[[MoveDraft], object]
) -> list[Command]:
    choosing = bool(draft and draft.phase is Phase.CHOOSE)

    def deciding(id: str, act: Callable[[MoveDraft], object], enabled: object = True) -> Command:
        return command(id, lambda: draft and act(draft), bool(draft and enabled), live=False)

    return [
        *(deciding(f"pick_{at + 1}", partial(MoveDraft.pick_slot, at=at)) for at in range(4)),
        deciding("next_tile", lambda draft: draft.next_tile(1), choosing),
        deciding("previous_tile", lambda draft: draft.next_tile(-1), choosing),
        deciding("confirm", MoveDraft.confirm, draft and draft.meant),
        deciding("clear", MoveDraft.clear, draft and draft.picked_anything),
        deciding("new_hand", new_hand, draft and choosing and draft.view.me.new_hands),
    ]


def _halves(room: FRect) -> tuple[FRect, FRect]:
    upper = FRect(room.topleft, (room.width, (room.height - Gap.NEAR) / 2))
    return upper, upper.move(0, upper.height + Gap.NEAR)


def draw_decision_buttons(draft: MoveDraft | None, frame: Frame) -> None:
    canvas, room, commands = frame.canvas, frame.layout.actions, frame.commands
    if draft and draft.phase is Phase.TAKE:
        for item, rect in zip((Item.RESOURCE, Item.TILE), _halves(room), strict=True):
            take, label = (
                partial(draft.make, Take(draft.view.seat, item)),
                words.shown_amount(item, 1),
            )
            button(canvas, ("take", item), rect, label, take, "primary", tip=_take_tip(draft, item))
        return
    main = FRect(room.topleft, (room.width, room.height - _ROW - 6))
    row = FRect(room.x, room.bottom - _ROW, room.width, _ROW)
    if not draft:
        if "skip" in commands and commands["skip"].enabled:
            command_button(canvas, commands["skip"], row, text=_("Skip"), size=Type.BODY)
        return
    if draft.phase is Phase.TOKEN:
        return
    if draft.move and not draft.meant:
        button(canvas, "confirm", main, _confirm_label(draft), draft.confirm)
    else:
        style: ButtonStyle = "primary" if commands["confirm"].enabled else "secondary"
        command_button(canvas, commands["confirm"], main, style, _confirm_label(draft))
    if draft.phase is Phase.RETURN and not draft.picked_anything:
        button(canvas, "every_tile", row, _("Pick all"), draft.pick_every_tile, size=Type.BODY)
        return
    if draft.picked_anything:
        clear = FRect(row.topleft, (82 if draft.phase is Phase.CHOOSE else row.width, row.height))
        command_button(
            canvas, commands["clear"], clear, text=commands["clear"].label, size=Type.SMALL
        )
        row = FRect(clear.right + Gap.TIGHT, row.y, row.right - clear.right - Gap.TIGHT, row.height)
    if draft.phase is Phase.CHOOSE:
        tokens = f"{commands['new_hand'].label}{words.NBSP}×{draft.view.me.new_hands}"
        command_button(canvas, commands["new_hand"], row, text=tokens, size=Type.SMALL)


def draw_afterwards(results: Route, replay: Route, frame: Frame) -> None:
    upper, lower = _halves(frame.layout.actions)
    button(
        frame.canvas, "results", upper, _("Final scores"), going(results), "primary", default=True
    )
    button(frame.canvas, "replay", lower, _("Watch the replay"), going(replay))


def _confirm_label(draft: MoveDraft) -> Text:
    if isinstance(move := draft.move, Play):
        outcome = draft.preview(move.card, move.tile)
        return joined([bold(words.action_name(move.action)), net_result(outcome, draft.view)], "\n")
    if draft.phase is Phase.DRAFT:
        return _("Keep")
    if draft.phase is Phase.RETURN:
        count = len(draft.returning)
        template = ngettext("Return {n} tile", "Return {n} tiles", count)
        return template.format(n=count) if count else _("Keep all my tiles")
    return _("Play")


def _take_tip(draft: MoveDraft, item: Item) -> str:
    if item is Item.RESOURCE:
        empty = _("Your pool is empty, so this gives nothing.")
        return _("Take a resource (1)") if draft.view.me.pool else empty
    if draft.view.supply_ran_out and draft.view.supply_size == 1:
        return _("The last tile: taking it ends the game.")
    empty = _("The supply is empty, so this gives nothing.")
    return _("Take a tile (2)") if draft.view.supply_size else empty
