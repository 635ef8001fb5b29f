"""The deals and positions that ship. Each is kept as its proof: a record that earns the gold."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game.campaign.challenges import Challenge
from game.play.live_game import new_record
from game.play.seats import Seats, seats_for, specs
from game.rules import Record, read_record

PROOFS = Path(__file__).with_name("proofs")
HOST_SEAT = 1
"""Of the quarter's rival."""


def proof_files(id: str) -> list[Path]:
    return sorted(PROOFS.glob(f"{id}-[0-9].json"))


@cache
def proofs(id: str) -> tuple[Record, ...]:
    return tuple(map(read_record, proof_files(id)))


def seats_at(challenge: Challenge, name: str = "") -> Seats:
    return seats_for((None, *specs(challenge.rivals)), name)


def new_try(challenge: Challenge, proof: Record, name: str = "") -> Record:
    """A game that begins now, where the proof began."""
    record = new_record(seats_at(challenge, name), proof.draft, proof.seed)
    given = proof.log[: proof.start]
    return replace(record, log=given, start=proof.start, challenge=challenge.key)
