"""What a list of moves shows never goes against its order. The figures are made up."""

import re
from itertools import product
from pathlib import Path
from types import SimpleNamespace

from game.coach.analysis import Analysis
from game.coach.decisions import plays_to_grade
from game.coach.grades import Prospect, Verdict
from game.coach.hints import lure_beside
from game.rules import Redraw, read_record
from game.rules.preview import preview
from game.ui.kit.text import plain
from game.ui.panels.best_moves import figure_of
from game.ui.panels.hints import standing

BEST = Prospect(Redraw(0), 0, 0.5)
LOSSES = list(product((-3, 0.2, 1, 2.4, 6), (-0.05, 0, 0.02, 0.2)))
"""In points, and in the chance of winning."""


def hint(seat, points, chance):
    account = SimpleNamespace(gap=points, cost=points / 2 + 20 * chance)
    return Verdict(Prospect(Redraw(seat), -points, 0.5 - chance), BEST, 1.0, account)


def test_no_hint_looks_better_than_one_above_it():
    labels = set()
    for one, other in product(LOSSES, repeat=2):
        searched = [Verdict(BEST, BEST, 0), hint(1, *one), hint(2, *other)]
        found = Analysis.hints(SimpleNamespace(ranked=searched, judge=lambda each: each))
        second, third = said = [plain(standing(each, found)) for each in found[1:]]
        figures = [int(each) for each in re.findall(r"\d+", " ".join(said))]
        assert found[0] is searched[0] and figures == sorted(figures) and 0 not in figures
        assert third != "About as good" or second == third
        for at in (at for at in (1, 2) if said[at - 1] == "Wins less often"):
            assert found[at].played.chance < max(each.played.chance for each in found[:at])
        labels.add(third)
    assert {"About as good", "Wins less often", "6\xa0points worse"} <= labels


def test_the_engine_shows_no_chance_above_that_of_a_better_move():
    moves = [Prospect(Redraw(0), 0, chance) for chance in (0.601, 0.63, 0.604)]
    figures = [figure_of(each, moves[:at]) for at, each in enumerate(moves)]
    assert figures == ["60%", "fewer points", "60%"]


def test_the_lure_is_the_largest_preview_unless_a_hint_shows_as_much():
    record = read_record(Path(__file__).parents[1] / "records" / "coach" / "a.json")
    for view in (each.view for each in plays_to_grade(record, 0)[:8]):
        gains = {play: preview(view, play).lead_change() for play in view.legal_plays()}
        most = [play for play, gain in gains.items() if gain == max(gains.values())]
        assert lure_beside([play for play in gains if play not in most], view) in most
        assert lure_beside(most[-1:], view) is None
