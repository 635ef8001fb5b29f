"""Finds deals for the challenges that lack them, each with a record that earns its gold."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

from ai.engine import network_id
from ai.players.levels import load_network
from ai.players.one_idea import OneIdeaPlayer
from ai.search.budget import Budget
from ai.search.search import Search
from game.campaign.challenges import CHALLENGES, Challenge, Position, Short, quarter_of
from game.campaign.deals import PROOFS, proof_files, proofs, seats_at
from game.campaign.goals import Medal, Status
from game.campaign.measures import LEAD
from game.campaign.medals import tally_of
from game.career.stakes import medal_of
from game.play.rivals import LADDER
from game.play.seats import PlayerSpec, infos_of
from game.rules import Dealer, Game, Record
from game.rules.entries import ShortSupply, Supply
from scripts.content.goal_seeker import GREEDY, GoalSeeker, play_try

DEALS, POSITIONS = 4, 3
_FAIR_SEEDS = 11, 12
TEACHING_QUARTERS = 3
_THOUGHT_SEEDS, _MOST_MISSES = range(21, 27), 1
_THOUGHT = (
    ("normal", Medal.SILVER, True),
    (GREEDY, Medal.SILVER, False),
    ("easy", Medal.BRONZE, True),
)
"""Who tries a deal there, for which medal, and whether it should come."""
_JUDGE = Budget(simulations=600, candidates=6, horizon=4)
_FIRST_DEAL, _DEALS_EACH = 2_212_000_000, 100_000
"""Beyond the numbers of new and daily deals."""


def starts(challenge: Challenge, after: int = 0) -> Iterator[Record]:
    """Deals or positions that suit it, without end."""
    first = _FIRST_DEAL + list(CHALLENGES).index(challenge.id) * _DEALS_EACH
    seats = infos_of(seats_at(challenge))
    for seed in count(max(first, after + 1)):
        record = Record(seats, seed=seed, challenge=challenge.key)
        match challenge.start:
            case Short(tiles):
                yield _shortened(record, tiles)
            case Position() as position:
                if start := _position_in(record, challenge, position):
                    yield start
            case None:
                yield record


def _shortened(record: Record, tiles: int) -> Record:
    """Dealt as far as the supply, of which only the top is kept."""
    assert record.seed
    game, dealer = Game(len(record.seats)), Dealer(record.seed, draft=False)
    while not isinstance(entry := dealer.shuffle(game), Supply):
        game.apply(entry)
    log = *game.log, ShortSupply(entry.tiles[:tiles])
    return replace(record, log=log, start=len(log), draft=False)


def _position_in(record: Record, challenge: Challenge, position: Position) -> Record | None:
    """From a game that the policy plays in every seat."""
    assert record.seed
    game, dealer = Game(len(record.seats)), Dealer(record.seed)
    player = OneIdeaPlayer(lambda view, move: 0, load_network())
    began: dict[int, int] = {}
    dealer.deal(game)
    while not game.finished:
        began.setdefault(game.round, len(game.log))
        game.apply(player.think(game.view(game.waiting_for[0]), len(game.log)).move)
        dealer.deal(game)
    if not (start := began.get(game.round + 1 - position.rounds)):
        return None
    record = replace(record, log=tuple(game.log[:start]), start=start)
    tally = tally_of(record)
    goals = (goal for _, goal in challenge.goals() if goal.measure is not LEAD)
    all_to_do = all(goal.is_limit or goal.progress(tally).status is Status.OPEN for goal in goals)
    given = all(goal.progress(tally).status.good for goal in position.given)
    if not (all_to_do and given) or tally.lead not in position.lead:
        return None
    margin, _chance = Search(tally.view, _JUDGE, load_network(), seed=1).run()[0].means
    return record if round(margin) in position.outlook else None


def _proof_from(start: Record, seeker: GoalSeeker, tries: int) -> Record | None:
    for seed in range(1, tries + 1):
        tried = play_try(start, seeker, seed, as_at_the_table=True)
        if medal_of(tried) is Medal.GOLD:
            return replace(tried, network=network_id(PlayerSpec(seeker.level)), ladder=LADDER)
    return None


def _is_fair(start: Record, seeker: GoalSeeker) -> bool:
    """The gold was no fluke: against other seeds, a medal comes again and again."""
    return all(medal_of(play_try(start, seeker, seed)) for seed in _FAIR_SEEDS)


def asks_for_thought(start: Record, challenge: Challenge) -> bool:
    """Silver comes by playing for it, and seldom by following the largest number."""
    for level, medal, wanted in _THOUGHT:
        seeker = GoalSeeker(challenge, level, aim=medal)
        misses = 0
        for seed in _THOUGHT_SEEDS:
            misses += (medal_of(play_try(start, seeker, seed)) >= medal) != wanted
            if misses > _MOST_MISSES:
                return False
    return True


def prove(challenge: Challenge, level: str, most: int) -> None:
    """Looks at so many new deals, at most."""
    wanted = POSITIONS if isinstance(challenge.start, Position) else DEALS
    teaches = quarter_of(challenge.id) < TEACHING_QUARTERS
    # A start that has to suit is dearer to find than to try.
    tries = 4 if challenge.start or teaches else 1
    last = max((each.seed or 0 for each in proofs(challenge.id)), default=0)
    new, seeker = islice(starts(challenge, last), most), GoalSeeker(challenge, level)
    while len(proof_files(challenge.id)) < wanted and (start := next(new, None)):
        if teaches and not asks_for_thought(start, challenge):
            continue
        if (proof := _proof_from(start, seeker, tries)) and _is_fair(start, seeker):
            names = (PROOFS / f"{challenge.id}-{number}.json" for number in count(1))
            next(each for each in names if not each.exists()).write_text(proof.to_json(), "utf-8")
    print(f"{challenge.id}: {len(proof_files(challenge.id))} of {wanted}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=list(CHALLENGES), metavar="CHALLENGE")
    parser.add_argument("--level", default="yardstick", help="that seeks the goals")
    parser.add_argument("--tries", type=int, default=100, help="the most deals for a challenge")
    call = parser.parse_args()
    for id in call.ids:
        prove(CHALLENGES[id], call.level, call.tries)


if __name__ == "__main__":
    main()
