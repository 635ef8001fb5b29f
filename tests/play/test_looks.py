"""Colours, emblems and portraits, as chosen and as shared out."""

from itertools import product

import pytest

import sprites
from game.play.looks import COLOURS, EMBLEMS, PORTRAITS, Look, looks_for, usual_look


def test_every_choice_has_its_art():
    assert PORTRAITS == sprites.PERSON_FACES
    assert len(COLOURS) == len(sprites.palette.SEAT)
    drawn = (sprites.emblem(sprites.Arms(0, at), 24) for at in range(len(EMBLEMS)))
    assert len({each.get_buffer().raw for each in drawn}) == len(EMBLEMS)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_wish_is_granted_and_only_a_rival_who_would_clash_changes(seats):
    for seat, colour, emblem in product(range(seats), COLOURS, EMBLEMS):
        wish = Look("diver", colour, emblem)
        looks = looks_for(seats, {seat: wish})
        assert looks[seat] == wish
        assert len({each.colour for each in looks}) == len({each.emblem for each in looks}) == seats
        for other in set(range(seats)) - {seat}:
            usual = usual_look(other)
            assert looks[other].colour == usual.colour or usual.colour == colour
            assert looks[other].emblem == usual.emblem or usual.emblem == emblem


def test_of_two_people_with_one_wish_the_first_has_it():
    wish = Look("piper", "black", "fish")
    first, second = looks_for(2, {0: wish, 1: wish})
    assert first == wish
    assert not set(vars(second).values()) & set(vars(wish).values())
