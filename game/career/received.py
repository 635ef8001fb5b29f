"""What a friend has sent, in a file or in a message: a game, a position or a challenge."""

from game.career.friend import FriendsChallenge, challenge_in
from game.rules import Record
from game.rules.lenient_json import MAX_BYTES, RecordError, decode, object_within
from game.rules.position import Position
from game.rules.position_reader import ImpossiblePosition, parse_game


def received(data: bytes) -> Record | Position | FriendsChallenge:
    """A position may be impossible. Raises `RecordError`, `DamagedCode` or `UnknownRival`."""
    try:
        return _game(data)
    except RecordError:
        text = decode(data) if len(data) <= MAX_BYTES else ""
        if within := object_within(text):
            return _game(within.encode(errors="replace"))
        if challenge := challenge_in(text):
            return challenge
        raise


def _game(data: bytes) -> Record | Position:
    try:
        return parse_game(data)
    except ImpossiblePosition as error:
        return error.position
