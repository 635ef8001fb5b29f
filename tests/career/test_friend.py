"""The code that challenges a friend."""

from dataclasses import replace

import pytest

from game.career.friend import DamagedCode, FriendsChallenge, UnknownRival, challenge_in
from game.play.live_game import LiveGame, new_record
from game.play.seats import seats_for, specs
from game.play.stand_in import StandIn
from game.storage import Store
from tests.storage.support import WHOLE, career

CHALLENGE = FriendsChallenge(123456, True, ("moss", "hard"), 104)


def played(record):
    live = LiveGame(record, [StandIn()] * len(record.seats))
    while not live.over:
        live.advance(5)
    return live.record


def test_a_friend_gets_the_same_deal_and_rivals(home):
    record = played(new_record(seats_for((None, *specs(["moss", "hard"]))), False, 77))
    challenge = challenge_in(FriendsChallenge.of(record).code)
    again = career(Store()).accept(challenge).live.record
    assert played(again).log == record.log
    assert (again.to_beat, again.known_deal) == (record.replay().scores()[0].total, True)
    for other in (WHOLE, replace(record, log=record.log[:30]), replace(record, tutorial=True)):
        assert FriendsChallenge.of(other) is None


@pytest.mark.parametrize(
    "chat",
    ["{}", "[21:04] Ada: beat *this*: {}. Good luck-\nyou", "“{}”", "ginkgo-1 was cut, so {}abc"],
)
@pytest.mark.parametrize(
    "mangle",
    [str, str.upper, lambda it: it.replace("-", "\u2011"), lambda it: it.replace("-", "-\r\n ")],
)
def test_it_is_found_in_a_chat(chat, mangle):
    assert challenge_in(chat.format(mangle(CHALLENGE.code))) == CHALLENGE


def test_anything_else_is_told_apart():
    assert challenge_in("a ginkgo-leaf, 123456") is None
    for text in (CHALLENGE.code[:-2], CHALLENGE.code.replace("104", "140")):
        with pytest.raises(DamagedCode):
            challenge_in(text)
    with pytest.raises(UnknownRival):
        challenge_in(replace(CHALLENGE, rivals=("oak",)).code)
