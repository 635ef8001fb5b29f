"""The buttons that make a person's decision, and those that follow the last one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules import Item, Phase, Play, Take
from game.rules.preview import letter_items
from game.ui.commands import command
from game.ui.i18n import _, ngettext
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, bold, fill, joined, rich
from game.ui.kit.theme import Type
from game.ui.kit.widgets import ButtonStyle, button, command_button, spread
from game.ui.panels.frame import Frame
from game.ui.panels.outcome import score_changes
from game.ui.panels.pending_move import PendingMove, previewed
from game.ui.routes import Route, going
from game.ui.topics import ALL_TOPICS, Topic, Topics
from game.ui.wording import words
from game.ui.wording.narration import move_words
from sprites import palette

_ASIDE = 100


def decision_commands(
    pending: PendingMove | None,
    new_hand: Callable[[PendingMove], object],
    topics: Topics = ALL_TOPICS,
) -> list[Command]:
    choosing = bool(pending and pending.phase is Phase.CHOOSE)
    builds, swaps = (choosing and each in topics for each in (Topic.FLOOR, Topic.NEW_HAND))

    def deciding(id: str, act: Callable[[PendingMove], object], enabled: object = True) -> Command:
        return command(id, lambda: pending and act(pending), bool(pending and enabled), live=False)

    return [
        *(deciding(f"pick_{at + 1}", partial(PendingMove.pick_slot, at=at)) for at in range(4)),
        deciding("next_tile", lambda pending: pending.next_tile(1), builds),
        deciding("previous_tile", lambda pending: pending.next_tile(-1), builds),
        deciding("confirm", PendingMove.confirm, pending and pending.meant),
        deciding("clear", PendingMove.clear, pending and pending.picked_anything),
        deciding("new_hand", new_hand, pending and swaps and pending.view.me.new_hands),
    ]


def main_button_place(frame: Frame) -> FRect:
    room = frame.layout.actions
    return FRect(room.topleft, (room.width - _ASIDE - 6, room.height))


def draw_decision_buttons(pending: PendingMove | None, frame: Frame) -> None:
    canvas, room, commands = frame.canvas, frame.layout.actions, frame.commands
    if pending and pending.phase is Phase.TAKE:
        _draw_takes(pending, frame)
        return
    upper = FRect(room.right - _ASIDE, room.y, _ASIDE, room.height / 2 - 2)
    lower = upper.move(0, room.height - upper.height)
    if not pending:
        if "skip" in commands and commands["skip"].enabled:
            command_button(canvas, commands["skip"], lower, text=_("Skip"), size=Type.BODY)
        return
    if pending.phase is Phase.TOKEN:
        canvas.text(pending.token_rule, room.inflate(-4, 0), Type.BODY, palette.CREAM)
        return
    _draw_confirm(pending, frame, main_button_place(frame))
    if pending.phase is Phase.RETURN:
        button(canvas, "every_tile", lower, _("Pick all"), pending.pick_every_tile, size=Type.SMALL)
    command_button(canvas, commands["clear"], upper, text=commands["clear"].label, size=Type.SMALL)
    if pending.phase is Phase.CHOOSE and frame.shows(Topic.NEW_HAND):
        tokens = _("New Hand ×{n}").format(n=pending.view.me.new_hands)
        command_button(canvas, commands["new_hand"], lower, text=tokens, size=Type.SMALL)


def _draw_takes(pending: PendingMove, frame: Frame) -> None:
    view, items = pending.view, (Item.RESOURCE, Item.TILE)
    for item, rect in zip(items, spread(frame.layout.actions, 2), strict=True):
        take, tip = partial(pending.make, Take(view.seat, item)), _take_tip(frame, item)
        if item in letter_items(view, view.seat):
            button(
                frame.canvas,
                ("take", item),
                rect,
                words.shown_amount(item, 1),
                take,
                "primary",
                tip=tip,
            )
        else:
            empty = (
                _("Nothing: the pool has no more")
                if item is Item.RESOURCE
                else _("Nothing: the supply has no more")
            )
            button(frame.canvas, ("take", item), rect, empty, take, size=Type.BODY)


def _draw_confirm(pending: PendingMove, frame: Frame, rect: FRect) -> None:
    canvas, confirm = frame.canvas, frame.commands["confirm"]
    if not isinstance(move := pending.move, Play):
        if move and not pending.meant:
            button(canvas, "confirm", rect, _confirm_label(pending), pending.confirm)
        else:
            style: ButtonStyle = "primary" if confirm.enabled else "secondary"
            command_button(canvas, confirm, rect, style, _confirm_label(pending))
        return
    if not (frame.previews and frame.shows(Topic.SCORE)):
        command_button(canvas, confirm, rect, "primary", words.action_name(move.action))
        return
    outcome = previewed(pending, canvas.about, canvas.controls.carried)
    if not outcome or outcome.play != move:
        # All the figures on the table are then of the play that is pointed at.
        command_button(canvas, confirm, rect, "primary", move_words(move))
        return
    command_button(canvas, confirm, rect, "primary", " ")
    top = FRect(rect.x + 4, rect.y + 3, rect.width - 8, 22)
    stock, tiles = outcome.left_with(pending.view)
    left = fill(_("you will have *{n}*{resource} *{m}*{tile}"), n=stock, m=tiles)
    title = joined(
        [bold(words.action_name(move.action)), "" if outcome.takes_item else left], " · "
    )
    canvas.text(title, top, Type.LEAD, align="centre", may_cut=True)
    rivals_change = any(map(outcome.total_change, frame.seating.rivals))
    result: list[Text] = [
        "" if outcome.total_change(move.seat) else rich(frame.seating.short(move.seat), " ±0"),
        score_changes(outcome, frame.seating),
        "" if rivals_change else _("rivals ±0"),
        bold(_("Ends the game").replace(" ", words.NBSP)) if outcome.ends_game else "",
    ]
    low = FRect(top.x, top.bottom - 1, top.width, rect.bottom - top.bottom - 3)
    canvas.text(joined(result, ", "), low, Type.LEAD, align="centre", may_cut=True)


def draw_afterwards(results: Route, replay: Route, frame: Frame) -> None:
    left, right = spread(frame.layout.actions, 2)
    button(
        frame.canvas, "results", left, _("Final scores"), going(results), "primary", default=True
    )
    button(frame.canvas, "replay", right, _("Watch the replay"), going(replay))


def _confirm_label(pending: PendingMove) -> Text:
    if pending.phase is Phase.DRAFT:
        return _("Keep")
    if pending.phase is Phase.RETURN:
        count = len(pending.returning)
        template = ngettext("Return {n} tile", "Return {n} tiles", count)
        label = template.format(n=count) if count else _("Keep all my tiles")
        return joined([label, _("This may end the game") if pending.may_end_game else ""], "\n")
    return _("Play")


def _take_tip(frame: Frame, item: Item) -> str:
    if item is Item.RESOURCE:
        return _("Take a resource (1)")
    if frame.previews and frame.view.supply_ran_out and frame.view.supply_size == 1:
        return _("The last tile: taking it ends the game.")
    return _("Take a tile (2)")
