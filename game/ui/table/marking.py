"""What is marked on the city, from what is going on and what is pointed at."""

from game.rules import Letter, Phase, Space, Tile
from game.rules.preview import Preview
from game.ui.city.marks import Marks
from game.ui.kit.text import rich
from game.ui.panels.city_regions import mark_leaders
from game.ui.panels.districts import PointedDistrict
from game.ui.panels.outcome import mark_outcome
from game.ui.panels.seat_panel import PointedSeat
from game.ui.table.mode import Mode, space_of_play
from game.ui.topics import Topic
from game.ui.wording.narration import play_tag
from sprites import palette


def marks_for(mode: Mode, about: object, outcome: Preview | None, show_leaders: bool) -> Marks:
    marks, view, pending = Marks(arms=mode.seating.arms), mode.view, mode.pending
    city = view.city
    if show_leaders:
        mark_leaders(marks, city, city.districts)
    if pending:
        marks.targets = pending.view.token_spaces()
        if pending.phase is Phase.CHOOSE:
            marks.offered = {city.space_of(card) for card in pending.view.me.hand}
        if pending.card and not mode.previews:
            marks.lit[city.space_of(pending.card)] = palette.GOLD
    if isinstance(about, Space):
        marks.lit[about] = palette.GOLD
    elif isinstance(about, Tile | Letter) and (space := city.find(about)) is not None:
        marks.lit[space] = palette.CREAM
        # With a preview, it is the district as it would be.
        city_then = outcome.city if outcome and not outcome.refusal else city
        if Topic.DISTRICTS in mode.topics and (district := city_then.district_at(space)):
            marks.outlined = district.spaces
    # The returns are not about the play that they interrupt, so nothing need fade for it.
    if (space := mode.space_in_play) is not None and view.phase is not Phase.RETURN:
        marks.lit[space] = palette.CREAM
    if (step := mode.count_step) and step.district:
        marks.only = marks.outlined = step.district.spaces
        mark_leaders(marks, city, (step.district,))
    if isinstance(about, PointedSeat):
        owned = frozenset(at for at, each in city.buildings.items() if each.owner == about.seat)
        marks.only = owned or None
    if isinstance(about, PointedDistrict):
        marks.only = marks.outlined = about.spaces
    mode.mark(marks, about)
    if outcome:
        mark_outcome(marks, outcome, Topic.SCORE in mode.topics)
    if marks.only is None and not show_leaders and Topic.TURNS in mode.topics:
        _mark_plays(marks, mode)
    return marks


def _mark_plays(marks: Marks, mode: Mode) -> None:
    """The others' last plays, each at its place, until the seat at the bottom has chosen."""
    view, seating = mode.view, mode.seating
    chosen = view.phase is Phase.CHOOSE and seating.home not in view.waiting_for
    if view.phase is Phase.OVER or (chosen and seating.you is not None):
        return
    taken = {*marks.labels, *marks.ghosts, *(each[0] for each in marks.moves)}
    for play in mode.journal.last_plays:
        space = space_of_play(view.city, play)
        if play.seat != seating.you and space is not None and space not in taken:
            now = play == view.resolving
            who = seating.name(play.seat) if now else seating.emblem(play.seat)
            marks.moves.append((space, rich(who, " ", play_tag(play)), "paper"))
