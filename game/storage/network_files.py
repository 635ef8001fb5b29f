"""The networks' files that opponents were given, since a record must never name one to open."""

import os
from dataclasses import replace
from pathlib import Path

from game.play.seats import Seats
from game.storage.database import Database, Table


class NetworkFiles:
    def __init__(self, database: Database) -> None:
        self._files = Table(database, "network_files", tuple[str, ...])

    def keep(self, game_id: str, seats: Seats) -> None:
        files = [seat.computer and seat.computer.network for seat in seats]
        if any(files):
            self._files.put(game_id, tuple(os.path.abspath(file) if file else "" for file in files))

    def restore(self, game_id: str, seats: Seats) -> Seats:
        files = dict(enumerate(self._files.get(game_id) or ()))
        return tuple(
            replace(seat, computer=replace(seat.computer, network=Path(files[at])))
            if seat.computer and files.get(at)
            else seat
            for at, seat in enumerate(seats)
        )
