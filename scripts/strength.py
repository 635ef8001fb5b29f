"""Measures the computer players, for the figures in docs/figures.md."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from statistics import fmean
from threading import Event

from tqdm import tqdm

from ai.measure.arena import Match, Result, player_results, ready_player
from ai.names import STYLES
from ai.players.advisor import make_advisor
from game.coach.decisions import plays_to_grade
from game.coach.review import review
from game.play.protocols import Player, Thought
from game.play.seats import PlayerSpec
from game.rules import Play, View
from scripts.strength_plot import Point, draw_plot

SEED = 2212
"""No level was tuned on these deals."""
LADDER = (
    ("easy", "random"),
    ("easy", "flat"),
    ("normal", "easy"),
    ("hard", "normal"),
    ("hard", "flat"),
)
EXPERT = (("expert", "hard"), ("expert", "flat"), ("expert", "flat", "flat", "flat"))
PLOT = Path(__file__).parents[1] / "docs" / "strength.svg"
_FIFTHS = 5


@dataclass(frozen=True)
class Options:
    games: int
    jobs: int


def _specs(names: Sequence[str]) -> tuple[PlayerSpec, ...]:
    """A number stands for `expert`'s search with that many simulations."""
    return tuple(PlayerSpec("expert", int(n)) if n.isdigit() else PlayerSpec(n) for n in names)


@cache
def _play(names: tuple[str, ...], games: int, jobs: int) -> list[Result]:
    results = Match(_specs(names), games, SEED).play(jobs)
    return list(tqdm(results, " v ".join(names), games, leave=False, disable=None))


def _report(tables: Sequence[tuple[str, ...]], games: int, jobs: int) -> None:
    for names in tables:
        results = _play(names, games, jobs)
        first = player_results(_specs(names), results)[0]
        margin = fmean(result.scores[0] - max(result.scores[1:]) for result in results)
        low, high = first.interval
        print(
            f"{' v '.join(names)}: {games} games, {first.win_share:.1%} ({low:.1%} to {high:.1%}),"
            f" margin {margin:+.1f}, {first.seconds_per_move:.3f} s a move",
            flush=True,
        )


def ladder(options: Options) -> None:
    _report(LADDER, options.games, options.jobs)


def expert(options: Options) -> None:
    _report(EXPERT, options.games // 4, options.jobs)


def styles(options: Options) -> None:
    _report([(style, "hard") for style in STYLES], options.games, options.jobs)


@dataclass
class _Forecaster:
    """Notes the chance of winning that a player gives with each card play."""

    player: Player
    chances: list[float] = field(default_factory=list)

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        thought = self.player.think(view, seed, stop)
        if isinstance(thought.move, Play):
            self.chances.append(thought.candidates[0].chance)
        return thought


def chances(options: Options) -> None:
    """`hard` against itself; of every eight games five have 2 seats and one each 3, 4 and 5."""
    hard = ready_player(PlayerSpec("hard"), options.jobs)
    fifths: list[list[tuple[float, float]]] = [[] for _ in range(_FIFTHS)]
    for number in tqdm(range(options.games), leave=False, disable=None):
        seats = max(2, number % 8 - 2)
        players = [_Forecaster(hard) for _ in range(seats)]
        result = Match(_specs(["hard"] * seats), 1, SEED + number).play_game(0, players)
        for place, player in enumerate(players):
            for chance in player.chances:
                fifth = min(int(chance * _FIFTHS), _FIFTHS - 1)
                fifths[fifth].append((chance, result.win_share(place)))
    for plays in filter(None, fifths):
        predicted, won = (fmean(column) for column in zip(*plays, strict=True))
        print(f"{len(plays)} plays: predicted {predicted:.1%}, won {won:.1%}")


def grades(options: Options) -> None:
    """The mean loss of a play in reviews, over one game for each hundred asked for."""
    advisor, games = make_advisor(options.jobs), max(1, options.games // 100)
    for names in (("hard", "random"), ("normal", "easy")):
        records = [result.record for result in _play(names, games, jobs=1)]
        for name in names:
            plays = [
                play
                for record in records
                for play in plays_to_grade(record, [s.player for s in record.seats].index(name))
            ]
            loss = review(plays, advisor).mean_loss
            print(f"{name}: {len(plays)} plays, mean loss {loss:.2f}", flush=True)


def plot(options: Options) -> None:
    """`expert`'s search on smaller budgets, against `hard`."""
    points = []
    for name, fewer in (("50", 2), ("250", 2), ("1250", 2), ("6000", 4), ("expert", 4)):
        names = (name, "hard")
        first = player_results(_specs(names), _play(names, options.games // fewer, options.jobs))[0]
        points.append(Point(name, first.seconds_per_move, first.win_share, first.interval))
        print(points[-1], flush=True)
    PLOT.write_text(draw_plot(points, "hard"), encoding="utf-8")


PARTS: dict[str, Callable[[Options], None]] = {
    part.__name__: part for part in (ladder, expert, styles, chances, grades, plot)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--games", type=int, default=400, help="for most figures (default: 400)")
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    for part in arguments.parts:
        PARTS[part](Options(arguments.games, arguments.jobs))


if __name__ == "__main__":
    main()
