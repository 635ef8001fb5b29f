"""Which network a game in the window is played against."""

from pathlib import Path

import pytest

from game.play.rivals import LADDER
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


@pytest.mark.parametrize("again", [["continue"], ["continue", "menu", "restart", "restart_deal"]])
def test_the_file_is_remembered_outside_the_record(start, home, again):
    file = home / "other.npz"
    robot = start(OpenGame((PlayerSpec("hard", network=file),), 3), draft=False)
    robot.play_until(lambda: robot.game.view.round == 2)
    robot = start(engine=(engine := NotingEngine()))
    assert "npz" not in next(home.glob("saves/*.json")).read_text("utf-8")
    for id in again:
        robot.click(id)
    assert {spec.network for spec in engine.specs} == {file}
    assert robot.game.live.record.ladder == LADDER
