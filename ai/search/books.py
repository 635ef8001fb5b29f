"""Reads what the simulator has booked into the coach's `Books`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ai.core.jit import Struct
from ai.core.mcts.reward import reward_of
from ai.search.encoding import space_at
from game.play.books import Bookings, Books, Steps
from game.rules import Move


class Batch(NamedTuple):
    """What one call of the simulator booked."""

    opening: Any
    totals: Any
    hands: Any
    steps: Any
    bookings: Any


def batch_of(trace: Struct, worlds: int, seats: int) -> Batch:
    """A copy, as the trace is used again."""
    ledger = trace["ledger"]
    return Batch(
        ledger["opening"][:seats].copy(),
        trace["totals"][:worlds, :seats].copy(),
        trace["hands"][:worlds, :seats].copy(),
        ledger["steps"][: ledger["step_count"]].copy(),
        ledger["bookings"][: ledger["booking_count"]].copy(),
    )


def decode_books(move: Move, batches: Sequence[Batch]) -> Books:
    worlds = steps = 0
    for batch in batches:
        batch.steps["world"] += worlds
        batch.bookings["step"] += steps
        worlds, steps = worlds + len(batch.totals), steps + len(batch.steps)
    totals = np.concatenate([each.totals for each in batches]).astype(int)
    wins = totals == totals.max(1, keepdims=True)
    chances = wins / wins.sum(1, keepdims=True)
    leads = totals[:, move.seat] - np.delete(totals, move.seat, 1).max(1)
    return Books(
        move=move,
        opening=batches[0].opening,
        totals=totals,
        chances=chances,
        worth=reward_of(leads, chances[:, move.seat]),
        hands=np.concatenate([each.hands for each in batches]),
        steps=Steps(**_columns([each.steps for each in batches])),
        bookings=Bookings(**_columns([each.bookings for each in batches])),
    )


def _columns(tables: Sequence[Any]) -> dict[str, Any]:
    names = tables[0].dtype.names
    columns = {name: np.concatenate([each[name] for each in tables]) for name in names}
    columns["x"], columns["y"] = space_at(columns.pop("cell"))
    return columns
