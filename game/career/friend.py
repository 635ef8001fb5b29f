"""A challenge to a friend: one short code with a deal, its rivals and the score to beat."""

import re
import zlib
from dataclasses import dataclass

from game.career.stakes import Stakes
from game.play.rivals import LADDER, RIVAL_NAMES
from game.play.seats import HUMAN, LEVELS, Seats, seats_for, specs
from game.rules import Dealer, Game, Record
from game.rules.lenient_json import keyboard_text
from game.rules.pieces import SEAT_COUNTS
from game.rules.record_reader import MAX_SCORE, MAX_SEED

_OPPONENTS = (*LEVELS, *RIVAL_NAMES)
_START = re.compile(r"ginkgo-\s*+[0-9]")
# A chat may break the line after any hyphen.
_CODE = re.compile(
    r"ginkgo-(?P<seed>[0-9]{1,19})-(?P<way>[dp])(?P<ladder>[0-9]{1,3})"
    r"-(?P<rivals>[a-z]{1,12}(?:-[a-z]{1,12}){0,3})-(?P<score>[0-9]{1,3})-[0-9a-f]{3}"
)
_SET_UP = 4
"""So many entries of a log come before any decision."""


class DamagedCode(ValueError):
    pass


class UnknownRival(ValueError):
    """It may be a later release's."""


@dataclass(frozen=True)
class FriendsChallenge:
    seed: int
    draft: bool
    rivals: tuple[str, ...]
    score: int
    ladder: int = LADDER

    @classmethod
    def of(cls, record: Record) -> "FriendsChallenge | None":
        """None unless somebody else can play the same game from its number."""
        first, *rivals = (seat.player for seat in record.seats)
        usual = first == HUMAN and set(rivals) <= set(_OPPONENTS) and Stakes.of(record).counts
        if not usual or record.seed is None or record.seed < 0:
            return None
        dealt, game = Game(len(record.seats)), record.replay()
        Dealer(record.seed, record.draft).deal(dealt)
        if not game.finished or dealt.log[:_SET_UP] != game.log[:_SET_UP]:
            return None
        score = min(MAX_SCORE, game.scores()[0].total)
        return cls(record.seed, record.draft, tuple(rivals), score, record.ladder)

    def seats(self, name: str = "") -> Seats:
        return seats_for((None, *specs(self.rivals)), name)

    def is_on(self, seed: int | None, draft: bool, seats: Seats) -> bool:
        """Whether that game is this deal against these rivals."""
        players = tuple(seat.info.player for seat in seats)
        return (seed, draft, players) == (self.seed, self.draft, (HUMAN, *self.rivals))

    @property
    def code(self) -> str:
        way = f"{'d' if self.draft else 'p'}{self.ladder}"
        body = "-".join(map(str, ("ginkgo", self.seed, way, *self.rivals, self.score)))
        return f"{body}-{zlib.crc32(body.encode()) % 0x1000:03x}"


def challenge_in(text: str) -> FriendsChallenge | None:
    """None if the text has no code. Raises `DamagedCode` or `UnknownRival`."""
    text = re.sub(r"-\s++", "-", keyboard_text(text).lower())
    if not _START.search(text):
        return None
    for found in _CODE.finditer(text):
        seed, rivals = int(found["seed"]), tuple(found["rivals"].split("-"))
        score, ladder = int(found["score"]), int(found["ladder"])
        challenge = FriendsChallenge(seed, found["way"] == "d", rivals, score, ladder)
        if challenge.code == found[0] and seed <= MAX_SEED and len(rivals) + 1 in SEAT_COUNTS:
            if not set(rivals) <= set(_OPPONENTS):
                raise UnknownRival
            return challenge
    raise DamagedCode
