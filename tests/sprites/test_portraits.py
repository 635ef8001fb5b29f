from itertools import combinations, product

import numpy as np
import pytest
from pygame.surfarray import array3d, array_alpha

import sprites


def medallions(px):
    return [
        *(sprites.rival_portrait(name, px) for name in sprites.RIVAL_FACES),
        *(sprites.person_portrait(name, px) for name in sprites.PERSON_FACES),
        *(sprites.portrait(*character, px) for character in product(range(3), range(3))),
    ]


def test_the_rivals_run_from_the_weakest_to_the_strongest():
    assert " ".join(sprites.RIVAL_FACES) == "clover hazel moss fern rowan sorrel juniper yew"


@pytest.mark.parametrize("px", [24, 40, 201])
def test_a_medallion_is_an_opaque_disc_of_the_size_asked_for(px):
    from_centre = np.hypot(*(np.indices((px, px)) - (px - 1) / 2))
    for picture in medallions(px):
        assert picture.size == (px, px)
        alpha = array_alpha(picture)
        assert alpha[from_centre < px / 2 - 2].min() > 250
        assert alpha[from_centre > px / 2 + 2].max() == 0


def test_small_portraits_differ_in_the_sitter_and_not_only_in_the_frame():
    middles = [array3d(picture)[8:32, 6:34].astype(int) for picture in medallions(40)]
    for one, other in combinations(middles, 2):
        assert (np.abs(one - other).max(axis=2) > 40).mean() > 0.3


def test_portraits_are_cached_by_size():
    assert all(a is b for a, b in zip(medallions(40), medallions(40), strict=True))
    assert sprites.person_portrait("pilot", 41) is not sprites.person_portrait("pilot", 40)
