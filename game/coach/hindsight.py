"""What a review adds from the whole record: the largest plays, luck, and the slow loss."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.coach.review import Review, TurningPoint
from game.rules import Card, Game, Part, Play, Record, View, events
from game.rules.preview import Preview, preview
from game.rules.scoring import Score

_TELLING, _SLOW_LOSS, _MOST_PASSED, _LEAST_PASSED = 4, 12, 3, 3
_LARGEST_PLAYS = 3


class Luck(Enum):
    START = auto()
    """The rivals' characters and the first tiles, which the draft does not show."""
    BLOW = auto()
    """A rival's strong play."""
    WEAK_REPLY = auto()
    POOR_HAND = auto()
    GOOD_CARD = auto()
    GOOD_TILE = auto()


class Swing(NamedTuple):
    luck: Luck
    play: Play
    """A rival's in that round, or the seat's best in the next."""
    view: View
    """Of the seat that makes the play."""


class Passed(NamedTuple):
    """A card that the seat held, and that a rival then scored with."""

    at: int
    """The decision's place in the review."""
    card: Card
    rival: int
    points: int


@dataclass(frozen=True)
class SlowLoss:
    part: Part
    rival: int
    own: int
    theirs: int
    passed: tuple[Passed, ...]
    """The costliest few, in the order of play."""


def strongest_rival(scores: tuple[Score, ...], seat: int) -> int:
    return max((at for at in range(len(scores)) if at != seat), key=lambda at: scores[at].total)


def _rivals_plays(record: Record, seat: int) -> Iterator[tuple[Play, View]]:
    game = Game(len(record.seats))
    for entry in record.log:
        if isinstance(entry, Play) and entry.seat != seat:
            yield entry, game.view(entry.seat)
        game.apply(entry)


def largest_plays(record: Record, review: Review) -> list[tuple[int, Preview]]:
    """Of any seat, those that scored most as they resolved. Each has its round's decision."""
    rounds = {it.view.round: at for at, it in enumerate(review.decisions) if it.is_play}
    game, found = Game(len(record.seats)), []

    def watch(event: events.Event) -> None:
        if isinstance(event, events.Revealed) and game.round in rounds:
            found.append((rounds[game.round], preview(game.view(event.play.seat), event.play)))

    for entry in record.log:
        game.apply(entry, watch)
    found.sort(key=lambda each: -each[1].total_change(each[1].play.seat))
    return sorted(found[:_LARGEST_PLAYS], key=lambda each: each[0])


def _lead(outcome: Preview, over: int) -> int:
    return outcome.total_change(outcome.play.seat) - outcome.total_change(over)


def swing_at(record: Record, review: Review, point: TurningPoint) -> Swing | None:
    """The card or tile behind a change in the chances that no decision of the seat made."""
    view = review.decisions[point.at].view
    rival = strongest_rival(view.scores, view.seat)
    later = ((each.view, verdict.best.move) for each, verdict in review.judged[point.at + 1 :])
    coming = next(((move, seen) for seen, move in later if isinstance(move, Play)), None)
    plays = [each for each in _rivals_plays(record, view.seat) if each[1].round == view.round]
    if not plays:
        return Swing(Luck.START, *coming) if coming and view.draft_step else None
    harm = {play: _lead(preview(seen, play), view.seat) for play, seen in plays}
    strong = coming and _lead(preview(coming[1], coming[0]), rival) >= _TELLING
    if point.after < point.before:
        blow = max(plays, key=lambda each: harm[each[0]])
        if coming and not strong and harm[blow[0]] < _TELLING:
            return Swing(Luck.POOR_HAND, *coming)
        return Swing(Luck.BLOW, *blow)
    reply = next((each for each in plays if each[0].seat == rival), plays[0])
    if not coming or (not strong and harm[reply[0]] < _TELLING):
        return Swing(Luck.WEAK_REPLY, *reply)
    drawn = coming[0].tile and coming[0].tile not in view.me.tiles
    return Swing(Luck.GOOD_TILE if drawn else Luck.GOOD_CARD, *coming)


def slow_loss(record: Record, review: Review) -> SlowLoss | None:
    """The part of the score in which a seat that did not win fell far behind, bit by bit."""
    seat, scores = review.decisions[0].view.seat, record.replay().scores()
    rival = strongest_rival(scores, seat)
    own, theirs = scores[seat].parts, scores[rival].parts
    part = max(Part, key=lambda each: theirs[each] - own[each])
    if scores[seat].total >= scores[rival].total or theirs[part] - own[part] < _SLOW_LOSS:
        return None
    passed = sorted(_passed(record, review, rival, part, scores[rival]), key=lambda it: -it.points)
    return SlowLoss(part, rival, own[part], theirs[part], tuple(sorted(passed[:_MOST_PASSED])))


def _passed(record: Record, review: Review, rival: int, part: Part, end: Score) -> Iterator[Passed]:
    """An end-game card could have been won at any sight of it. Any other was passed on at once."""
    seat, seats = review.decisions[0].view.seat, len(record.seats)
    for play, view in _rivals_plays(record, seat):
        first = 1 if part is Part.CARDS else view.round - (play.seat - seat) % seats
        held = [
            at
            for at, each in enumerate(review.decisions)
            if each.is_play and first <= each.view.round < view.round
            if play.card in each.view.me.hand
        ]
        if play.seat != rival or not held:
            continue
        outcome = preview(view, play)
        points = outcome.after[rival].parts[part] - outcome.before[rival].parts[part]
        if part is Part.CARDS:
            points = dict(end.cards).get(outcome.card_won, 0) if outcome.card_won else 0
        if points >= _LEAST_PASSED:
            yield Passed(held[-1], play.card, rival, points)
