"""The paper panel on the right: the play being resolved, the count, or the standings."""

from functools import partial

from pygame import FRect

import sprites
from game.play.final_count import CountStep
from game.rules import Card, Character, Item, Phase, Play
from game.rules.cards import STARTING_ITEMS
from game.ui.cards import STAGED_TILE, card_rect, card_tip, draw_card, tile_picture
from game.ui.i18n import _, signed
from game.ui.kit.canvas import centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, icon, rich
from game.ui.kit.widgets import meter, rule_line
from game.ui.panels.frame import Frame
from game.ui.routes import ShowCard, going
from game.ui.wording import words
from sprites import palette

_PAD = 12


def mark_stage(frame: Frame) -> None:
    """Cards fly to and from the stage whatever the panel happens to show."""
    rect = frame.layout.focus
    card = frame.spots["stage"] = card_rect((rect.x + _PAD + 66, rect.y + 144))
    frame.spots["stage_tile"] = centred(
        ((card.right + rect.right) / 2, card.bottom - 44), STAGED_TILE, STAGED_TILE
    )


def _sheet(frame: Frame, title: Text, may_cut: bool = False) -> FRect:
    canvas, rect = frame.canvas, frame.layout.focus
    canvas.panel(rect, "paper", blur=8)
    canvas.add(Region("focus", rect))
    width = rect.width - 2 * _PAD
    heading = FRect(rect.x + _PAD, rect.y + 6, width, 30)
    canvas.text(title, heading, 18, palette.FOREST, "bold", may_cut=may_cut)
    rule_line(canvas, (heading.x, rect.y + 38), width)
    return FRect(heading.x, rect.y + 46, width, rect.height - 56)


def _staged(frame: Frame, card: Card) -> FRect:
    """Draws a card on the stage, and returns the room beside it."""
    rect = frame.spots["stage"]
    if "stage" not in frame.hidden:
        draw_card(frame.canvas, card, rect, kept=frame.view.phase is Phase.OVER)
        enlarge = going(ShowCard(card))
        frame.canvas.add(Region("stage", rect, None, enlarge, partial(card_tip, card), card))
    return FRect(rect.right + 4, rect.y, frame.layout.focus.right - rect.right - 8, rect.height)


def draw_play(frame: Frame, play: Play) -> None:
    canvas = frame.canvas
    _sheet(frame, frame.seating.name(play.seat), may_cut=True)
    room = _staged(frame, play.card)
    canvas.icon(words.ACTION_ICONS[play.action], (room.centerx, room.y + 22), 40)
    name = FRect(room.x + 6, room.y + 44, room.width - 12, 46)
    canvas.text(words.action_name(play.action), name, 17, weight="bold", align="centre")
    if play.tile:
        spot = frame.spots["stage_tile"]
        canvas.panel(spot, "paper_inset", 9)
        if "stage_tile" not in frame.hidden:
            opacity = 0.35 if frame.view.city.find(play.tile) else 1.0
            canvas.picture(tile_picture(canvas, play.tile, spot.width), spot.center, opacity)


def draw_character(frame: Frame, character: Character | None) -> None:
    canvas = frame.canvas
    if character is None:
        room = _sheet(frame, _("Your three characters"))
        about = _(
            "A character gives you some *starting items*, and a *bonus* each time you take one "
            "kind of action.\n\nPoint at one to see what it does."
        )
        canvas.text(fill(about), room, 16, middle=False)
        return
    room = _sheet(frame, words.character_name(character))
    portrait = sprites.portrait(character.colour, character.action, canvas.px(84))
    canvas.picture(portrait, (room.centerx, room.y + 42))
    kept = (*frame.view.me.characters, character)
    resources, tiles, points = (sum(STARTING_ITEMS[each][item] for each in kept) for item in Item)
    total = fill(
        _("With those kept: {items}"), items=words.counted_icons((resources, tiles, points))
    )
    if len(kept) > 1:
        canvas.text(total, FRect(room.x, room.bottom - 20, room.width, 22), 14, palette.INK_SOFT)
    text = fill(
        _("*Bonus:* {effect}.\n*Start with:* {items}."),
        effect=words.effect_words(character),
        items=words.amounts(STARTING_ITEMS[character]),
    )
    canvas.text(text, FRect(room.x, room.y + 92, room.width, room.height - 112), 16, middle=False)


def draw_returning(frame: Frame, count: int) -> None:
    room = _sheet(frame, _("Returning tiles"))
    trade = rich(str(count), icon("tile"), " ", icon("arrow"), f" {signed(count)}", icon("point"))
    frame.canvas.text(
        trade, FRect(room.topleft, (room.width, 46)), 28, weight="bold", align="centre"
    )
    about = _(
        "Everyone decides in secret. The returned tiles become the new supply. "
        "*If few come back, this is the last round,* and tiles that you keep score nothing."
    )
    frame.canvas.text(
        fill(about), FRect(room.x, room.y + 52, room.width, room.height - 52), 15, middle=False
    )


def standings_height(seats: int) -> float:
    return 56 + 38 * seats


def draw_standings(frame: Frame) -> None:
    over = frame.view.phase is Phase.OVER
    _draw_bars(frame, _sheet(frame, _("Points") if over else _("If the game ended now")))


def draw_race(frame: Frame) -> None:
    """The standings in the log's place, while the count has the panel above."""
    rect = frame.layout.log
    frame.canvas.panel(rect, "paper", blur=8)
    frame.canvas.add(Region("race", rect))
    _draw_bars(frame, rect.inflate(-2 * _PAD, -16))


def _draw_bars(frame: Frame, room: FRect) -> None:
    canvas, view = frame.canvas, frame.view
    over = view.phase is Phase.OVER
    totals = [
        seat.points if over else score.total
        for seat, score in zip(view.seats, view.scores, strict=True)
    ]
    step = min(48.0, room.height / len(totals))
    for place, seat in enumerate(sorted(range(len(totals)), key=lambda seat: -totals[seat])):
        row = FRect(room.x, room.y + place * step, room.width, 24)
        name = FRect(row.topleft, (row.width - 50, row.height))
        canvas.text(frame.seating.name(seat), name, 16, may_cut=True)
        canvas.text(str(totals[seat]), row, 19, weight="bold", align="right")
        bar = FRect(row.x, row.bottom + 1, row.width, 7)
        # Whole steps, so that few sizes of bar are ever drawn.
        share = round(40 * totals[seat] / max(20, *totals)) / 40
        meter(canvas, bar, share, palette.SEAT_DARK[seat], palette.PAPER_DARK)


def draw_count(frame: Frame, step: CountStep) -> None:
    canvas, seating = frame.canvas, frame.seating
    if step.card:
        seat, points = step.awards[0]
        _sheet(frame, seating.name(seat), may_cut=True)
        beside = _staged(frame, step.card)
        canvas.text(rich(f"+{points}", icon("point")), beside, 28, weight="bold", align="centre")
        return
    district = step.district
    room = _sheet(frame, words.district_name(district.colour) if district else _("New Hand tokens"))
    awards = dict(step.awards)
    held = {claim.seat: claim.resources for claim in district.claims} if district else {}
    for place, seat in enumerate(held or awards):
        row = FRect(room.x, room.y + place * 26, room.width, 26)
        canvas.text(seating.name(seat), FRect(row.topleft, (130, 26)), 16, may_cut=True)
        if seat in held:
            count = rich(str(held[seat]), icon("resource"))
            canvas.text(count, FRect(row.x + 120, row.y, 54, 26), 16, align="right")
        if seat in awards:
            won = rich(f"+{awards[seat]}", icon("point"))
            canvas.text(won, row, 17, palette.GOOD, "bold", "right")
    note = _("Each unspent token is worth 2 points.")
    if district:
        note = _("First scores every resource in the district. Second scores its own.")
    if len(held) == 1:
        note = _("Alone in a district, a seat scores its resources twice.")
    canvas.text(note, FRect(room.x, room.bottom - 56, room.width, 56), 14, palette.INK_SOFT)
