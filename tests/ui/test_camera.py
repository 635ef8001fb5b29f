import pytest
from pygame import FRect

from game.rules import Dealer, Game
from game.ui.city.flat_camera import Camera


@pytest.mark.parametrize("room", [FRect(260, 10, 740, 460), FRect(260, 10, 400, 700)])
def test_a_fitted_view_has_room_for_a_ghost_on_every_token(room):
    game, camera = Game(2), Camera()
    Dealer(seed=1, draft=False).deal(game)
    camera.frame(room, game.state.city)
    camera.arrive()
    ghosts = [camera.grid(1).rect(space) for space in game.state.city.tokens.values()]
    assert len(ghosts) == 12
    assert room.inflate(4, 4).contains(ghosts[0].unionall(ghosts))
