"""How far the learner has come. The game's log decides; the remembered step only refines it."""

from collections.abc import Sequence

from game.career import GameKind, Stakes
from game.play.seats import seats_of
from game.rules import Dealer, Entry, Game, Move, MoveToken
from game.rules.record import Record
from game.ui.tutorial.deal import DEAL, FORCED, RIVALS_MOVES
from game.ui.tutorial.lessons import STEPS
from game.ui.tutorial.step import LEARNER, RIVAL

FREE = len(STEPS)
"""In place of a step's index: the lessons are over or skipped."""

_MOVE_STEPS = [at for at, step in enumerate(STEPS) if step.move]


def accepts(wanted: Move | None, move: Move) -> bool:
    """The token may go anywhere: no later lesson depends on it."""
    return move == wanted or (isinstance(wanted, MoveToken) and isinstance(move, MoveToken))


def learners_entries(log: Sequence[Entry]) -> list[int]:
    own = (at for at, each in enumerate(log) if isinstance(each, Move) and each.seat == LEARNER)
    return [at for at in own if log[at] != FORCED]


def steps_for(log: Sequence[Entry]) -> range:
    """The steps that come after the learner's last move, up to the one that asks for the next."""
    made = len(learners_entries(log))
    first = _MOVE_STEPS[made - 1] + 1 if made else 0
    return range(first, _MOVE_STEPS[made] + 1 if made < len(_MOVE_STEPS) else FREE)


def step_to_resume(record: Record, remembered: int) -> int:
    """`remembered` may be lost, stale, or from another version's lessons."""
    if remembered == FREE or not _follows_lessons(record):
        return FREE
    possible = steps_for(record.log)
    return remembered if remembered in possible else possible[0]


def scripted_entries(record: Record) -> int:
    """How many entries at the start of the log the lessons dictated: none, in any other game."""
    taught = Stakes.of(record).kind is GameKind.TUTORIAL
    return _entries_as_taught(record, rival_may_go_on=False) if taught else 0


def _follows_lessons(record: Record) -> bool:
    # The rival chooses its first free play while the last steps are still being read.
    taught = _entries_as_taught(record, rival_may_go_on=True)
    return _has_lessons_deal(record) and taught == len(record.log)


def _has_lessons_deal(record: Record) -> bool:
    people = [seat.is_person for seat in seats_of(record.seats)]
    return record.seed == DEAL and not record.draft and people == [True, False]


def _entries_as_taught(record: Record, rival_may_go_on: bool) -> int:
    if not _has_lessons_deal(record):
        return 0
    game, dealer = Game(len(record.seats)), Dealer(DEAL, draft=False)
    wanted = (step.move for step in STEPS if step.move)
    for at, entry in enumerate(record.log):
        if not isinstance(entry, Move):
            follows = entry == dealer.shuffle(game)
        elif entry.seat == RIVAL:
            follows = entry in RIVALS_MOVES.get(game.round, (entry,) if rival_may_go_on else ())
        else:
            follows = entry == FORCED or accepts(next(wanted, None), entry)
        if not follows:
            return at
        game.apply(entry)
    return len(record.log)
