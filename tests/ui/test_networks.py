"""Which network a game in the window is played against."""

from pathlib import Path

import pytest

from game.play.seats import PlayerSpec
from game.ui.openings import OpenGame
from tests.ui.support import QuickEngine


class NotingEngine(QuickEngine):
    def __init__(self):
        self.specs = []

    def player(self, spec):
        self.specs.append(spec)
        return super().player(spec)


@pytest.mark.parametrize(
    ("spec", "noted"),
    [(PlayerSpec("yew"), "shipped"), (PlayerSpec("hard", network=Path("other.npz")), "other")],
)
def test_a_game_is_played_with_the_network_asked_for_and_notes_its_id(start, spec, noted):
    engine = NotingEngine()
    robot = start(OpenGame((spec,), 3), engine=engine)
    robot.await_decision()
    assert engine.specs == [spec]
    assert robot.game.live.record.network == noted
