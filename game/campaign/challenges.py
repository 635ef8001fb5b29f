"""The campaign: eight quarters of three challenges. `docs/campaign.md` says how to add one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.campaign import measures as m
from game.campaign.goals import MEDALS, WIN, Goal, Medal, at_least, at_most, win_by

MEDALS_TO_OPEN = 2
Medals = Mapping[str, Medal]
"""The best that was earned, by challenge."""


class Position(NamedTuple):
    """What a challenge's positions have in common."""

    rounds: int
    """About so many are left to play."""
    outlook: range = range(-4, 5)
    """The person's final lead with good play on all sides, as a search forecasts it."""
    lead: range = range(-12, 13)
    """The person's, if the game ended there."""
    given: tuple[Goal, ...] = ()
    """What the person has there already."""


class Short(NamedTuple):
    """A game from the first round, with preset characters and a small supply."""

    tiles: int
    rounds: int
    """It lasts about so many."""


@dataclass(frozen=True)
class Challenge:
    id: str
    rivals: tuple[str, ...]
    """To the person's left first."""
    bronze: tuple[Goal, ...]
    silver: tuple[Goal, ...]
    gold: tuple[Goal, ...]
    """A medal takes its own goals, and those of the medals below it."""
    start: Position | Short | None = None
    """None for a whole game."""
    edition: int = 1
    """It goes up when a released challenge gets other goals. Medals go by the id alone."""

    @property
    def key(self) -> str:
        """What a record calls it."""
        return self.id if self.edition == 1 else f"{self.id}@{self.edition}"

    def goals(self) -> Iterator[tuple[Medal, Goal]]:
        for medal, goals in zip(MEDALS, (self.bronze, self.silver, self.gold), strict=True):
            yield from ((medal, goal) for goal in goals)


class Quarter(NamedTuple):
    rival: str
    challenges: tuple[Challenge, ...]

    def medalled(self, medals: Medals) -> int:
        return sum(bool(medals.get(each.id)) for each in self.challenges)


def _challenge(
    id: str,
    rivals: str,
    bronze: Goal | tuple[Goal, ...],
    silver: Goal | tuple[Goal, ...],
    gold: Goal | tuple[Goal, ...],
    start: Position | Short | None = None,
    edition: int = 1,
) -> Challenge:
    def several(goals: Goal | tuple[Goal, ...]) -> tuple[Goal, ...]:
        return goals if isinstance(goals, tuple) else (goals,)

    goals = several(bronze), several(silver), several(gold)
    return Challenge(id, tuple(rivals.split()), *goals, start, edition)


def _quarter(*challenges: Challenge) -> Quarter:
    return Quarter(challenges[0].rivals[0], challenges)


# fmt: off
QUARTERS = (
    _quarter(
        _challenge("room-to-grow", "clover",
                   at_least(2, m.URBANIZED), at_least(4, m.URBANIZED), WIN,
                   Short(12, rounds=6), edition=2),
        _challenge("topping-out", "clover",
                   at_least(2, m.BONUS_CARDS), at_least(1, m.END_CARDS), WIN,
                   Short(16, rounds=8), edition=2),
        _challenge("bumper-crop", "clover",
                   at_least(8, m.DISTRICT_POINTS), at_least(3, m.DISTRICTS), WIN,
                   Short(16, rounds=10), edition=2),
    ),
    _quarter(
        _challenge("market-day", "hazel",
                   at_least(5, m.RETURNED), WIN, win_by(8), Short(22, rounds=13), edition=2),
        _challenge("early-bird", "hazel clover",
                   at_least(3, m.BONUS_CARDS, 8), WIN, at_least(4, m.BONUS_CARDS, 8)),
        _challenge("no-promises", "hazel clover",
                   (at_most(2, m.END_CARDS), win_by(-20)), win_by(-5),
                   (WIN, at_most(0, m.END_CARDS)), edition=2),
    ),
    _quarter(
        _challenge("long-meadow", "moss",
                   at_least(7, m.WIDEST), WIN, win_by(10),
                   Position(8, range(4, 16), range(-6, 20), (at_least(3, m.WIDEST),))),
        _challenge("low-eaves", "moss clover",
                   (at_most(3, m.HIGHEST), win_by(-10)), WIN, at_most(2, m.HIGHEST)),
        _challenge("three-greens", "moss",
                   at_least(2, m.DISTRICTS), WIN, at_least(3, m.DISTRICTS), edition=2),
    ),
    _quarter(
        _challenge("flying-start", "fern moss hazel clover",
                   at_least(20, m.SCORE, 5), at_least(23, m.SCORE, 5), WIN),
        _challenge("home-for-supper", "fern",
                   at_most(18, m.ROUNDS), WIN, at_most(15, m.ROUNDS)),
        _challenge("last-brick", "fern moss",
                   at_least(18, m.PLACED), at_least(20, m.PLACED), WIN,
                   Position(7, range(-4, 12), range(-12, 20), (at_least(10, m.PLACED),))),
    ),
    _quarter(
        _challenge("cuckoo", "rowan moss hazel",
                   at_least(4, m.BUILT_OVER), WIN, at_least(5, m.BUILT_OVER)),
        _challenge("sixth-floor", "rowan",
                   at_least(5, m.HIGHEST), at_least(6, m.HIGHEST), WIN, Position(11)),
        _challenge("skyline", "rowan fern",
                   at_least(3, m.TOWERS), WIN, at_least(4, m.TOWERS)),
    ),
    _quarter(
        _challenge("gold-leaf", "sorrel fern moss hazel",
                   at_least(27, m.POINTS), WIN, at_least(32, m.POINTS)),
        _challenge("busy-hands", "sorrel rowan fern",
                   (WIN, at_most(3, m.EXPLOITS)), at_most(1, m.EXPLOITS), at_most(0, m.EXPLOITS)),
        _challenge("collector", "sorrel rowan",
                   at_least(25, m.CARD_POINTS), WIN, at_least(35, m.CARD_POINTS)),
    ),
    _quarter(
        _challenge("three-banners", "juniper sorrel",
                   (at_least(2, m.COLOURS), win_by(-15)), WIN, at_least(3, m.COLOURS),
                   Position(8, given=(at_least(1, m.COLOURS),))),
        _challenge("takeover", "juniper",
                   (at_least(9, m.TAKEN), win_by(-15)), WIN, at_least(13, m.TAKEN), Position(6)),
        _challenge("exact-change", "juniper rowan fern",
                   (at_most(2, m.FEES), win_by(-10)), WIN, at_most(0, m.FEES)),
    ),
    _quarter(
        _challenge("last-word", "yew juniper sorrel rowan",
                   WIN, win_by(3), win_by(6), Position(3, range(-4, 1), range(-9, -2))),
        _challenge("long-odds", "yew",
                   win_by(-5), WIN, win_by(6), Position(4, range(-10, 3), range(-25, -14))),
        _challenge("great-ginkgo", "yew",
                   (WIN, at_most(0, m.NEW_HANDS)), win_by(8), win_by(15)),
    ),
)
_FORMER = (
    _challenge("topping-out", "clover", WIN, win_by(15), win_by(22)),
    _challenge("bumper-crop", "clover", at_least(6, m.HAUL), WIN, at_least(8, m.HAUL)),
    _challenge("room-to-grow", "clover hazel",
               at_least(5, m.URBANIZED), at_least(8, m.BUILDINGS), WIN),
    _challenge("market-day", "hazel", at_least(9, m.RETURNED), WIN, at_least(11, m.RETURNED)),
    _challenge("no-promises", "hazel clover",
               (WIN, at_most(4, m.END_CARDS)), at_most(2, m.END_CARDS), at_most(0, m.END_CARDS)),
    _challenge("three-greens", "moss clover",
               at_least(2, m.DISTRICTS), WIN, at_least(3, m.DISTRICTS)),
)
"""A try that was begun under these goals keeps them."""
# fmt: on
CHALLENGES = {each.id: each for quarter in QUARTERS for each in quarter.challenges}
EDITIONS = {each.key: each for each in (*_FORMER, *CHALLENGES.values())}


def id_in(key: str) -> str:
    return key.partition("@")[0]


def quarter_of(id: str) -> int:
    return next(at for at, each in enumerate(QUARTERS) if CHALLENGES[id] in each.challenges)


def quarters_open(medals: Medals) -> int:
    """How many, from the first on."""
    passed = [at for at, each in enumerate(QUARTERS) if each.medalled(medals) >= MEDALS_TO_OPEN]
    return min(len(QUARTERS), max(passed, default=-1) + 2)


def suggested(medals: Medals, after: Challenge | None = None) -> Challenge:
    """The first with no medal in the quarter just played, or in the newest; or else the first
    with the lowest medal."""
    opened = QUARTERS[: quarters_open(medals)]
    nearest = (
        *(QUARTERS[quarter_of(after.id)].challenges if after else ()),
        *opened[-1].challenges,
    )
    unwon = (each for each in nearest if not medals.get(each.id))
    everything = (each for quarter in opened for each in quarter.challenges)
    return next(unwon, None) or min(everything, key=lambda each: medals.get(each.id, Medal.NONE))
