"""Prints each challenge as a line of JSON, with how often the goal seeker earns each medal."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from functools import partial

from ai.engine import CompiledEngine
from ai.players.levels import BUDGETS
from ai.runtime.processes import map_apart
from game.campaign.challenges import CHALLENGES, Challenge
from game.campaign.deals import new_try, proof_files, proofs
from game.campaign.goals import MEDALS, Medal
from game.career.stakes import medal_of
from game.rules.dealer import derive_seed
from scripts.content.goal_seeker import GREEDY, GoalSeeker, play_try
from scripts.system import ROOT

LEVELS = GREEDY, "easy", "normal", "hard"


def _aims(challenge: Challenge, level: str) -> tuple[Medal, ...]:
    """A tighter limit makes the medal below it harder, so that one gets tries of its own."""
    if level == GREEDY:
        return (Medal.GOLD,)
    limits = (medal for medal, goal in challenge.goals() if goal.is_limit and medal > Medal.BRONZE)
    return (*dict.fromkeys(Medal(each - 1) for each in limits), Medal.GOLD)


def _try(id: str, plans: Sequence[tuple[str, Medal]], seed: int, number: int) -> tuple[int, Medal]:
    """The plans take turns, and each goes round the shipped deals."""
    turn, at = divmod(number, len(plans))
    challenge, deals = CHALLENGES[id], proofs(id)
    start = new_try(challenge, deals[turn % len(deals)])
    return at, medal_of(
        play_try(start, GoalSeeker(challenge, *plans[at]), derive_seed(seed, id, turn))
    )


def figures(
    challenge: Challenge, games: int, levels: Sequence[str] = LEVELS, seed: int = 1, jobs: int = 1
) -> dict[str, object]:
    files = [each.relative_to(ROOT).as_posix() for each in proof_files(challenge.id)]
    line = {"id": challenge.id, "seats": len(challenge.rivals) + 1, "proofs": files}
    if not games:
        return line
    plans = [(level, aim) for level in levels for aim in _aims(challenge, level)]
    work, count = partial(_try, challenge.id, plans, seed), games * len(plans)
    tries = list(map(work, range(count)) if jobs == 1 else map_apart(work, count, jobs))

    def share(medal: Medal, level: str) -> float:
        """With the aim that earns it most often."""
        earned = Counter(at for at, won in tries if plans[at][0] == level and won >= medal)
        return round(max(earned.values(), default=0) / games, 3)

    return line | {
        medal.name.lower(): {level: share(medal, level) for level in levels} for medal in MEDALS
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=list(CHALLENGES), metavar="CHALLENGE")
    parser.add_argument("--games", type=int, default=12, help="for each level; 0 for no shares")
    players = *BUDGETS, GREEDY
    parser.add_argument("--levels", nargs="+", default=LEVELS, choices=players, metavar="LEVEL")
    parser.add_argument("--seed", type=int, default=1, help="for the players")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    call = parser.parse_args()
    if unknown := [id for id in call.ids if id not in CHALLENGES]:
        parser.error(f"no challenge is called {unknown[0]!r}; there are {', '.join(CHALLENGES)}")
    if call.games < 0 or call.jobs < 1:
        parser.error("--games cannot be negative, and --jobs is at least 1")
    if call.games:
        with closing(CompiledEngine()) as engine:
            engine.wait()
    levels = tuple(dict.fromkeys(call.levels))
    for id in call.ids:
        line = figures(CHALLENGES[id], call.games, levels, call.seed, call.jobs)
        print(json.dumps(line), flush=True)


if __name__ == "__main__":
    main()
