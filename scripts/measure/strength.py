"""Measures the computer players, for the figures in docs/figures.md."""

import argparse
from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from operator import itemgetter
from statistics import fmean, variance

from ai.measure.arena import Result, player_results
from ai.names import ONE_IDEA
from ai.players.advisor import make_advisor
from game.coach.decisions import plays_to_grade
from game.play.rivals import RIVAL_NAMES, RIVALS, Style
from game.play.seats import LEVELS
from game.rules import Game
from game.rules.cards import EFFECTS, Bonus
from scripts.measure.calibration import fifths
from scripts.measure.matches import PLAIN, SEED, Options, play, specs_of
from scripts.measure.ratings import fit
from scripts.measure.reviewing import review_of

STEPS = tuple((upper, lower) for lower, upper in pairwise(LEVELS))
BASELINES = (("easy", "random"), ("easy", "flat"), ("yardstick", "flat"))
ROUND_ROBIN = (*LEVELS[:-1], *RIVAL_NAMES[:-1], "yardstick")
_EASY_RATING = 1000
_Z_95 = 1.96


def _report(names: Sequence[str], games: int, options: Options) -> list[Result]:
    results = play(names, games, options)
    first = player_results(specs_of(names), results)[0]
    margins = [result.scores[0] - fmean(result.scores[1:]) for result in results]
    low, high = first.interval
    print(
        f"{' v '.join(names)}: {games} games, {first.win_share:.1%} ({low:.1%} to {high:.1%}),"
        f" margin {fmean(margins):+.1f} +- {_error(margins):.1f},"
        f" {first.seconds_per_move:.3f} s a move",
        flush=True,
    )
    return results


def _error(values: Sequence[float]) -> float:
    """Half the 95% interval of their mean."""
    return float(_Z_95 * (variance(values) / len(values)) ** 0.5)


def _two_seat_matches(options: Options) -> dict[tuple[str, str], int]:
    """Each with its games. Those of `master` are slow, and get half as many."""
    pairs = (*STEPS, ("master", "yardstick"))
    return {pair: options.games // (2 if "master" in pair else 1) for pair in pairs}


def steps(options: Options) -> None:
    for pair, games in _two_seat_matches(options).items():
        _report(pair, games, options)


def tables(options: Options) -> None:
    """Each level against three of the one below."""
    for upper, lower in STEPS:
        _report((upper, lower, lower, lower), options.games // 5, options)


def baselines(options: Options) -> None:
    for pair in BASELINES:
        _report(pair, options.games // 4, options)


def ideas(options: Options) -> None:
    for idea in ONE_IDEA:
        _report((idea, "yardstick"), options.games // 4, options)


def ratings(options: Options) -> None:
    """A round robin of the quick players, and the matches of `steps` in full."""
    longer = _two_seat_matches(options)
    pairs = (pair for pair in combinations(ROUND_ROBIN, 2) if pair[::-1] not in longer)
    wins = {}
    for (one, other), games in (dict.fromkeys(pairs, options.games // 20) | longer).items():
        won = sum(result.win_share(0) for result in _report((one, other), games, options))
        wins[one, other] = won, games
    for name, (rating, error) in sorted(fit(wins, "easy", _EASY_RATING).items(), key=itemgetter(1)):
        print(f"{name}: {rating:.0f} +- {error:.0f}", flush=True)


def _mean_height(game: Game, seat: int) -> float:
    return fmean([each.height for each in game.state.city.owned_by(seat)] or [0])


def _largest_district(game: Game, seat: int) -> int:
    led = (each for each in game.state.city.districts if each.claims)
    return max((len(each.spaces) for each in led if each.claims[0].seat == seat), default=0)


def _bonus_cards(game: Game, seat: int) -> int:
    return sum(isinstance(EFFECTS[card], Bonus) for card in game.state.seats[seat].kept)


_SIGNS: dict[Style, tuple[str, Callable[[Game, int], float]]] = {
    Style.TOWERS: ("floors in its average building", _mean_height),
    Style.DISTRICTS: ("buildings in the largest district that it leads", _largest_district),
    Style.BONUSES: ("bonus cards won", _bonus_cards),
    Style.QUICK_END: ("rounds", lambda game, _seat: game.round),
}


def _by_deal(results: Sequence[Result], sign: Callable[[Game, int], float]) -> list[float]:
    """The first player's mean over each deal's two games, which are not independent."""
    signs = [sign(each.record.replay(), each.number % 2) for each in results]
    return [fmean(signs[at : at + 2]) for at in range(0, len(signs), 2)]


def styles(options: Options) -> None:
    """Each rival with its style and without, against itself without."""
    for rival in (each for each in RIVALS if each.style in _SIGNS):
        plain, (words, sign), games = PLAIN + rival.name, _SIGNS[rival.style], options.games // 4
        styled = _report((rival.name, plain), games, options)
        usual = play((plain, plain), games, options)
        ours, theirs = _by_deal(styled, sign), _by_deal(usual, sign)
        gains = [one - other for one, other in zip(ours, theirs, strict=True)]
        print(
            f"{rival.name}: {fmean(ours):.1f} {words}, against {fmean(theirs):.1f} without"
            f" ({fmean(gains):+.1f} +- {_error(gains):.1f})"
        )


def chances(options: Options) -> None:
    for plays, predicted, won, error in fifths(options):
        print(f"{plays} plays: predicted {predicted:.1%}, won {won:.1%} +- {error:.1%}")


def grades(options: Options) -> None:
    """The mean loss of a play in reviews, over one game for each hundred asked for."""
    advisor, games = make_advisor(options.jobs), max(1, options.games // 100)
    for names in (("yardstick", "random"), ("normal", "easy")):
        records = [result.record for result in play(names, games, options)]
        for name in names:
            plays = [
                each
                for record in records
                for each in plays_to_grade(record, [s.player for s in record.seats].index(name))
            ]
            loss = review_of(plays, advisor).mean_loss
            print(f"{name}: {len(plays)} plays, mean loss {loss:.2f}", flush=True)


_PARTS = steps, tables, baselines, ideas, ratings, styles, chances, grades
PARTS: dict[str, Callable[[Options], None]] = {part.__name__: part for part in _PARTS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts",
        nargs="+",
        help=f"{', '.join(PARTS)}, or one match, as in 'master,yardstick'",
    )
    parser.add_argument("--games", type=int, default=400, help="for most figures (default: 400)")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=SEED, help="use another one for tuning")
    call = parser.parse_args()
    if unknown := [part for part in call.parts if part not in PARTS and "," not in part]:
        parser.error(f"'{unknown[0]}' is neither a part nor a match")
    options = Options(call.games, call.jobs, call.seed)
    for part in call.parts:
        if part in PARTS:
            PARTS[part](options)
        else:
            _report(part.split(","), options.games, options)


if __name__ == "__main__":
    main()
