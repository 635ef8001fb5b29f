"""The round, how near each of the two endings is, and the piles."""

from pygame import FRect

from game.career import Stakes
from game.rules import Phase, View
from game.rules.state import Guess
from game.ui.i18n import _, ngettext
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button
from game.ui.panels.frame import Frame
from game.ui.routes import ShowPile, going
from game.ui.topics import Topic
from game.ui.wording.narration import ended_words, ending_sentence
from game.ui.wording.seating import Seating
from game.ui.wording.stakes import never_rated, rated_label, rated_words, rating_meaning
from sprites import palette

LOW_SUPPLY = 8
FEW_RESOURCES = 5
_LINE = 21


def draw_status(frame: Frame) -> None:
    canvas, view, rect = frame.canvas, frame.view, frame.layout.status.copy()
    lines = (Topic.SUPPLY, Topic.PLACING_ALL, Topic.PILES)
    rect.height -= _LINE * sum(not frame.shows(each) for each in lines)
    frame.plate("status", rect)
    title = _("Round {number}").format(number=view.round) if view.round else _("Set-up")
    if Guess.ROUND in view.guesses:
        title = _("About round {number}").format(number=view.round)
    if view.ending:
        title = _("The end") if view.phase is Phase.OVER else _("Last round")
    line = FRect(rect.x + 10, rect.y + 3, rect.width - 20, 27)
    canvas.text(title, line, Type.HEADING, palette.CREAM, "bold")
    line = FRect(rect.x + 6, line.bottom + 1, rect.width - 12, 20)
    if view.ending:
        why = ending_sentence(view.ending, _nearest_to_placing_all(view), frame.seating)
        if over := view.phase is Phase.OVER:
            why = ended_words(view)
        _draw_ending(frame, "supply", line.union(line.move(0, _LINE)), why, not over, "")
    else:
        tip = _(
            "When the supply runs out, whoever holds tiles may return them for a point each. "
            "If none comes back, or once those are drawn too, that round is the last."
        )
        if frame.shows(Topic.SUPPLY):
            _draw_ending(frame, "supply", line, *by_tiles(view), tip)
        tip = _(
            "This counts the resources under a player's name, and their pool of those still to be "
            "gained. When someone has placed them all in the city, that round is the last."
        )
        if frame.shows(Topic.PLACING_ALL):
            _draw_ending(
                frame, "resources", line.move(0, _LINE), *by_resources(view, frame.seating), tip
            )
    if frame.shows(Topic.PILES):
        _draw_piles(frame, FRect(rect.x + 10, rect.bottom - 27, rect.width - 14, 24))


def _draw_ending(frame: Frame, id: str, line: FRect, text: Text, near: bool, tip: Text) -> None:
    if near:
        frame.canvas.fill(line, palette.GOLD, 6)
    ink = palette.INK if near else palette.CREAM
    frame.canvas.text(text, line.inflate(-8, 0), Type.BODY, ink, may_cut=True)
    frame.canvas.add(Region(id, line, tip=tip or None, live=True))


def by_tiles(view: View) -> tuple[Text, bool]:
    """How near the supply is to ending the game, and whether that is near."""
    n = view.supply_size
    if not n and not view.round:
        text: Text = _("The tiles are being shuffled")
    elif view.phase is Phase.RETURN or not n:
        text = bold(_("The supply has run out"))
    elif view.supply_ran_out:
        text = fill(
            ngettext(
                "*{n} tile* left, then the game ends", "*{n} tiles* left, then the game ends", n
            ),
            n=n,
        )
    else:
        text = fill(
            ngettext("*{n} tile* left, then the returns", "*{n} tiles* left, then the returns", n),
            n=n,
        )
    return rich(icon("tile"), " ", text), bool(
        view.round and (view.supply_ran_out or n <= LOW_SUPPLY)
    )


def by_resources(view: View, seating: Seating) -> tuple[Text, bool]:
    seat = seating.you if seating.screens else _nearest_to_placing_all(view)
    if seat is None:
        return rich(icon("resource"), " ", _("Resources are behind screens")), False
    left = _left_to_place(view, seat)
    template = (
        _("You: *{n}* left to place, pool included")
        if seat == seating.you
        else _("{name}: *{n}* to place, pool included")
    )
    text = fill(template, name=seating.short(seat), n=left)
    return rich(icon("resource"), " ", text), left <= FEW_RESOURCES


def _draw_piles(frame: Frame, row: FRect) -> None:
    canvas, view = frame.canvas, frame.view
    deck = _(
        "*Deck:* {n}. Once it is empty, the discards and new buildings' cards are shuffled in."
    )
    discard = _("*Discard pile:* {n}. Click to look through it.")
    look = going(ShowPile(_("Discard pile"), view.discard))
    discards = len(view.discard) + view.unseen_discards
    if view.unseen_discards:
        discard = _("*Discard pile:* about {n}. The position did not say which cards were on it.")
        look = going(ShowPile(_("Discarded since the position"), view.discard))
    for id, name, count, tip, click in (
        ("deck", _("Deck *{n}*"), view.deck_size, deck, None),
        ("discard", _("Discards *{n}*"), discards, discard, look),
    ):
        ink = palette.CREAM if canvas.hovered(id) else palette.CREAM_SOFT
        used = canvas.text(fill(name, n=count), row, Type.SMALL, ink).inflate(4, 6)
        canvas.add(
            Region(id, used, click, tip=fill(tip, n=count), focusable=bool(click), live=True)
        )
        row = FRect(used.right + 6, row.y, row.right - used.right - 6, row.height)
    if view.round and view.phase is not Phase.OVER and frame.shows(Topic.TOOLS):
        place = FRect(row.right - min(112, row.width), row.y, min(112, row.width), row.height)
        command_button(
            canvas, frame.commands["to_come"], place, text=_("Cards to come"), size=Type.SMALL
        )


def draw_rated(stakes: Stakes, frame: Frame) -> None:
    if not frame.shows(Topic.TOOLS) or (never_rated(stakes) and stakes.to_beat is None):
        return
    rect = frame.layout.status
    line = FRect(rect.centerx, rect.y + 6, rect.width / 2 - Gap.USUAL, 22)
    ink = palette.GOLD if stakes.loss_counts else palette.CREAM_SOFT
    label, tip = rated_label(stakes), f"{rated_words(stakes)} {rating_meaning()}"
    if stakes.to_beat is not None:
        label = _("To beat: {n}").format(n=stakes.to_beat)
        tip += " " + _("Your friend's score on this deal was {n}.").format(n=stakes.to_beat)
    used = frame.canvas.text(label, line, Type.SMALL, ink, "semibold", "right")
    frame.canvas.add(Region("rated", used, tip=tip, about=stakes, live=True))


def _nearest_to_placing_all(view: View) -> int:
    return min(range(len(view.seats)), key=lambda seat: _left_to_place(view, seat))


def _left_to_place(view: View, seat: int) -> int:
    return view.seats[seat].stock + view.seats[seat].pool
