"""What is marked on the city, from what is going on and what is pointed at."""

from game.rules import Letter, Phase, Space, Tile
from game.rules.preview import Preview
from game.ui.city.marks import Marks
from game.ui.panels.city_regions import mark_leaders
from game.ui.panels.districts import PointedDistrict
from game.ui.panels.outcome import mark_outcome
from game.ui.panels.seat_panel import PointedSeat
from game.ui.table.mode import Mode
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
    if isinstance(about, Space):
        marks.lit[about] = palette.GOLD
    elif isinstance(about, Tile | Letter) and (space := city.find(about)) is not None:
        marks.lit[space] = palette.CREAM
    if (space := mode.space_in_play) is not None:
        marks.lit[space] = palette.CREAM
    if (step := mode.count_step) and step.district:
        marks.only = step.district.spaces
        mark_leaders(marks, city, (step.district,))
    if isinstance(about, PointedSeat):
        owned = frozenset(at for at, each in city.buildings.items() if each.owner == about.seat)
        marks.only = owned or None
    if isinstance(about, PointedDistrict):
        marks.only = about.spaces
    mode.mark(marks, about)
    if outcome:
        mark_outcome(marks, outcome)
    return marks
