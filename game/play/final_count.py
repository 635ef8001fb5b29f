"""The final score as a series of steps, to be shown like any other events."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.play.beats import Beat
from game.rules import Phase, Tile, View
from game.rules.city import District
from game.rules.events import Event, GameEnded


@dataclass(frozen=True)
class CountStep(Event):
    """Points for a district, for an end-game card or, with neither, for New Hand tokens."""

    awards: tuple[tuple[int, int], ...]
    """Seats and their points."""
    district: District | None = None
    card: Tile | None = None


def final_count(view: View) -> Iterator[tuple[CountStep, View]]:
    """Each step, with a view in which the seats' points include it."""
    scores = view.scores
    steps = [
        CountStep(((seat, points),), card=card)
        for seat, score in enumerate(scores)
        for card, points in score.cards
    ]
    if tokens := tuple((seat, s.new_hands) for seat, s in enumerate(scores) if s.new_hands):
        steps.append(CountStep(tokens))
    # The largest district comes last, for the suspense.
    for district in sorted(view.city.districts, key=lambda district: district.resources):
        placed = dict.fromkeys(seat for seat, _ in district.awards)
        if placed:
            steps.append(
                CountStep(tuple((seat, district.points(seat)) for seat in placed), district)
            )
    for step in steps:
        won = dict(step.awards)
        seats = [replace(s, points=s.points + won.get(n, 0)) for n, s in enumerate(view.seats)]
        view = replace(view, seats=tuple(seats))
        yield step, view


def with_final_count(beats: Iterable[Beat]) -> Iterator[Beat]:
    for beat in beats:
        yield beat
        if isinstance(beat.event, GameEnded):
            yield from (Beat(*step) for step in final_count(beat.view))


def counted(view: View) -> View:
    """Once the game is over, the view after its final count."""
    steps = list(final_count(view)) if view.phase is Phase.OVER else []
    return steps[-1][1] if steps else view
