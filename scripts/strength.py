"""Measures the computer players, for the figures in docs/figures.md."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from operator import itemgetter
from statistics import fmean, variance
from threading import Event

from tqdm import tqdm

from ai.measure.arena import Match, Result, player_results, ready_player
from ai.names import ONE_IDEA
from ai.players.advisor import make_advisor
from game.coach.decisions import plays_to_grade
from game.coach.review import review_of
from game.play.protocols import Player, Thought
from game.play.rivals import RIVAL_NAMES, RIVALS, Style
from game.play.seats import PlayerSpec
from game.rules import Game, Play, View
from game.rules.cards import EFFECTS, Bonus
from scripts.matches import PLAIN, SEED, Options, play, specs_of
from scripts.ratings import fit

LADDER = (
    ("easy", "random"),
    ("easy", "flat"),
    ("normal", "easy"),
    ("hard", "normal"),
    ("hard", "flat"),
)
SLOW = ((("expert", "hard"), 4), (("master/16", "hard"), 4), (("master", "master/16"), 8))
"""Each with the number that divides its games."""
ROUND_ROBIN = ("easy", "normal", "hard", *RIVAL_NAMES[:-1])
_EASY_RATING = 1000
_Z_95 = 1.96
_FIFTHS = 5


def _report(tables: Sequence[tuple[str, ...]], games: int, jobs: int) -> None:
    for names in tables:
        results = play(names, games, jobs)
        first = player_results(specs_of(names), results)[0]
        margin = fmean(result.scores[0] - max(result.scores[1:]) for result in results)
        low, high = first.interval
        print(
            f"{' v '.join(names)}: {games} games, {first.win_share:.1%} ({low:.1%} to {high:.1%}),"
            f" margin {margin:+.1f}, {first.seconds_per_move:.3f} s a move",
            flush=True,
        )


def ladder(options: Options) -> None:
    _report(LADDER, options.games, options.jobs)


def slow(options: Options) -> None:
    for names, fewer in SLOW:
        _report([names], options.games // fewer, options.jobs)


def ideas(options: Options) -> None:
    _report([(idea, "hard") for idea in ONE_IDEA], options.games // 4, options.jobs)


def ratings(options: Options) -> None:
    """A round robin of the quick players. The slow ones join it by their own matches."""
    wins = {}
    for (one, other), fewer in (*((pair, 10) for pair in combinations(ROUND_ROBIN, 2)), *SLOW):
        _report([(one, other)], options.games // fewer, options.jobs)
        results = play((one, other), options.games // fewer, options.jobs)
        wins[one, other] = sum(result.win_share(0) for result in results), len(results)
    for name, (rating, error) in sorted(fit(wins, "easy", _EASY_RATING).items(), key=itemgetter(1)):
        print(f"{name}: {rating:.0f} +- {error:.0f}", flush=True)


def _tallest(game: Game, seat: int) -> int:
    return max((each.height for each in game.state.city.owned_by(seat)), default=0)


def _largest_district(game: Game, seat: int) -> int:
    led = (each for each in game.state.city.districts if each.claims)
    return max((len(each.spaces) for each in led if each.claims[0].seat == seat), default=0)


def _bonus_cards(game: Game, seat: int) -> int:
    return sum(isinstance(EFFECTS[card], Bonus) for card in game.state.seats[seat].kept)


_SIGNS: dict[Style, tuple[str, Callable[[Game, int], int]]] = {
    Style.TOWERS: ("floors of its tallest building", _tallest),
    Style.DISTRICTS: ("buildings in the largest district that it leads", _largest_district),
    Style.BONUSES: ("bonus cards won", _bonus_cards),
    Style.QUICK_END: ("rounds", lambda game, _seat: game.round),
}


def _by_deal(results: Sequence[Result], sign: Callable[[Game, int], int]) -> list[float]:
    """The first player's mean over each deal's two games, which are not independent."""
    ordered = sorted(results, key=lambda result: result.number)
    signs = [sign(each.record.replay(), each.number % 2) for each in ordered]
    return [fmean(signs[at : at + 2]) for at in range(0, len(signs), 2)]


def styles(options: Options) -> None:
    """Each rival with its style and without, against itself without."""
    for rival in (each for each in RIVALS if each.style in _SIGNS):
        plain, (words, sign), games = PLAIN + rival.name, _SIGNS[rival.style], options.games // 4
        styled, usual = (play((name, plain), games, options.jobs) for name in (rival.name, plain))
        ours, theirs = _by_deal(styled, sign), _by_deal(usual, sign)
        gains = [one - other for one, other in zip(ours, theirs, strict=True)]
        error = _Z_95 * (variance(gains) / len(gains)) ** 0.5
        print(
            f"{rival.name}: {fmean(ours):.1f} {words}, against {fmean(theirs):.1f} without"
            f" ({fmean(gains):+.1f} +- {error:.1f})"
        )
        _report([(rival.name, plain)], games, options.jobs)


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
        result = Match(specs_of(["hard"] * seats), 1, SEED + number).play_game(0, players)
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
        records = [result.record for result in play(names, games, jobs=1)]
        for name in names:
            plays = [
                each
                for record in records
                for each in plays_to_grade(record, [s.player for s in record.seats].index(name))
            ]
            loss = review_of(plays, advisor).mean_loss
            print(f"{name}: {len(plays)} plays, mean loss {loss:.2f}", flush=True)


PARTS: dict[str, Callable[[Options], None]] = {
    part.__name__: part for part in (ladder, slow, ideas, ratings, styles, chances, grades)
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
