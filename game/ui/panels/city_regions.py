"""Makes the city answer to the pointer: tooltips, picking, dropping, zooming and dragging."""

from functools import partial

from game.rules import Letter, Phase, Space
from game.rules.city import City, District
from game.ui.city.marks import Marks
from game.ui.i18n import _, ngettext
from game.ui.kit.regions import Region
from game.ui.kit.text import Rich, Text, bold, emblem, fill, icon, joined, rich, tinted
from game.ui.panels.frame import Frame
from game.ui.panels.pending_move import PendingMove
from game.ui.routes import ShowCard, going
from game.ui.topics import Topic
from game.ui.wording import words
from game.ui.wording.seating import Seating
from sprites import palette


def add_city_regions(frame: Frame, pending: PendingMove | None, still: bool) -> None:
    canvas, camera = frame.canvas, frame.city.camera
    choosing = pending if pending and pending.phase is Phase.CHOOSE else None
    drop = partial(choosing.drop_on, None) if choosing else None
    canvas.add(Region("board", canvas.bounds, pan=camera.pan, scroll=camera.zoom, drop=drop))
    targets = pending.view.token_spaces() if pending else ()
    with canvas.clipped(canvas.bounds):
        for space, rect, hit in frame.city.places():
            if card := frame.view.city.card_at(space):
                # A card in hand gets a preview, which a tooltip would only cover.
                previewed = frame.previews and choosing and card in choosing.view.me.hand
                canvas.add(
                    Region(
                        ("space", space),
                        rect.copy(),
                        partial(choosing.pick_space, space) if choosing else None,
                        going(ShowCard(card)),
                        None if previewed else partial(space_tip, frame, space),
                        about=card,
                        drop=partial(choosing.drop_on, card) if choosing else None,
                        hit=hit,
                        focusable=still and not targets,
                        live=still,
                    )
                )
        # Over the buildings: a target behind a tower must still be reached.
        for space in targets:
            assert pending
            count = len(pending.view.city.adjacent_buildings(space))
            tip = ngettext(
                "Whoever builds here next gains from {n} building.",
                "Whoever builds here next gains from {n} buildings.",
                count,
            ).format(n=count)
            pick, rect = partial(pending.pick_space, space), frame.city.rect(space).scale_by(0.7)
            region = Region(("target", space), rect, pick, about=space, focusable=True)
            region.tip = tip if frame.previews else None
            canvas.add(region)


def space_tip(frame: Frame, space: Space) -> Text:
    view, seating = frame.view, frame.seating
    card = view.city.card_at(space)
    if isinstance(card, Letter):
        template = _("*Token {letter}*\nIts card and a tile put up a new building here.")
        return fill(template, letter=card.name)
    building = view.city.buildings[space]
    floors = ngettext("{n} floor", "{n} floors", building.height).format(n=building.height)
    yields = words.shown_amount(building.colour.item, building.height)
    lines: list[Text] = [
        rich(bold(words.card_name(building.top)), ", ", floors),
        fill(_("Yields {items}."), items=yields),
        _("Nobody owns it."),
    ]
    if building.owner is not None:
        resources = rich(str(building.resources), icon("resource"))
        name = seating.name(building.owner)
        lines[-1] = fill(_("Owner: {name}, with {items}"), name=name, items=resources)
    lines.append(frame.prize(building.top))
    if building.under_construction:
        note = _("Under construction: its card comes into play with the next deck.")
        lines.append(tinted(note, palette.INK_SOFT))
    if frame.shows(Topic.DISTRICTS) and (district := view.city.district_at(space)):
        lines.append(district_words(district, seating))
    return joined(lines, "\n")


def district_words(district: District, seating: Seating) -> Rich:
    claims = (
        fill(
            _("{name}: {n}{resource} would score {points}{score}"),
            name=seating.name(claim.seat),
            n=claim.resources,
            points=district.points(claim.seat),
        )
        for claim in district.claims
    )
    nobody = "" if district.claims else _("Nobody has built here yet.")
    return joined([bold(words.district_name(district.colour)), *claims, nobody], "\n")


def mark_leaders(marks: Marks, city: City, districts: tuple[District, ...]) -> None:
    """On a building of the leader's, a line for each seat that scores, so that it fits a cell."""
    for district in districts:
        if district.claims:
            placed = dict.fromkeys(seat for seat, _points in district.awards)
            lines = (
                rich(emblem(marks.arms[seat]), words.score_figure(district.points(seat)))
                for seat in placed
            )
            leader = district.claims[0].seat
            led = [at for at in district.spaces if city.buildings[at].owner == leader]
            marks.labels[min(led, key=lambda at: (at.y, at.x))] = joined(lines, "\n"), "paper"
