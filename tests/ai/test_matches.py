"""The matches and measures behind the figures."""

import pytest

from ai.measure.arena import Match
from scripts.measure.calibration import fifths
from scripts.measure.matches import Options, play


def test_a_match_that_was_cut_short_plays_only_its_missing_games(tmp_path, monkeypatch):
    options, names = Options(4, jobs=1, folder=tmp_path), ("easy", "random")
    whole = play(names, 4, options)
    next(tmp_path.glob("*/2.pickle")).unlink()
    played, play_game = [], Match.play_game
    monkeypatch.setattr(
        Match, "play_game", lambda *call: played.append(call[1]) or play_game(*call)
    )
    again = play(names, 5, options)
    assert played == [2, 4]
    assert [each.record for each in again[:4]] == [each.record for each in whole]


def test_another_seed_or_budget_is_another_match(tmp_path):
    for names, seed in [
        (("easy", "random"), 1),
        (("easy", "random"), 2),
        (("easy/2", "random"), 1),
    ]:
        play(names, 1, Options(1, jobs=1, seed=seed, folder=tmp_path))
    assert len(list(tmp_path.iterdir())) == 3


def test_the_chances_are_sorted_into_fifths_with_their_wins(compiled):
    found = fifths(Options(4))
    assert [int(5 * each.predicted) for each in found] == [0, 1, 2, 3, 4]
    # These games have two seats, which make as many plays, and one of which wins.
    assert sum(each.plays * each.won for each in found) == pytest.approx(
        sum(each.plays for each in found) / 2
    )
