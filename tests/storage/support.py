"""Recorded games to store, and ways to look at a store's folder."""

from dataclasses import replace
from datetime import datetime

from game.career import Career, FinishedGame
from game.play.rivals import LADDER
from game.rules.record import SeatInfo
from game.rules.record_reader import read_record
from scripts.system import ROOT
from tests.ui.support import QuickEngine

SEATS = (SeatInfo("Žofie 银杏", "human"), SeatInfo("Moss", "easy"), SeatInfo("Fern", "hard"))
WHOLE = replace(read_record(ROOT / "tests/records/legal/05-3-seats.json"), seats=SEATS, seed=5)


def career(store):
    """As the run of the program that opened that store has it."""
    if not hasattr(store, "career"):
        store.career = Career(store, QuickEngine())
        store.career.catch_up()
    return store.career


def part(entries):
    return replace(WHOLE, log=WHOLE.log[:entries])


def write(save, entries):
    record = part(entries)
    save.write(record, record.replay())


def saved(store, entries=30):
    """A game left unfinished."""
    save = store.saves.new()
    write(save, entries)
    save.close()
    return save


def finished(store, record=WHOLE):
    save = store.saves.new()
    career(store).finish(save, record, record.replay())
    save.close()
    return save


def lengths(store):
    """Of the unfinished games' logs."""
    return sorted(len(game.record.log) for game in career(store).unfinished())


def told(store):
    return [notice.template for notice in store.take_notices()]


def contents(folder):
    """Every file but the locks."""
    files = (file for file in folder.rglob("*") if file.is_file() and file.suffix != ".lock")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def finished_game(seats, scores, **changes):
    usual = {"seed": 1, "draft": True, "seat": 0, "parts": (0,) * 4, "rounds": 20, "ladder": LADDER}
    usual |= {"id": "id", "ended": datetime(2212, 1, 1)}
    return FinishedGame(seats=seats, scores=scores, **usual | changes)
