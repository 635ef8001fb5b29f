"""Matches among computer players, with the seats rotated over the same deals."""

import math
import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from ai.engine import network_id
from ai.names import label
from ai.runtime.processes import map_apart
from game.play.protocols import Player, PlayerResult
from game.play.seats import PlayerSpec, networks_key
from game.play.seeds import player_seed
from game.rules import Dealer, Game
from game.rules.dealer import derive_seed
from game.rules.record import Record, SeatInfo
from game.rules.scoring import winners

MAX_ROUNDS = 200
_DEAL_NUMBERS = 10**9
_Z_95 = 1.96

PlayerMaker = Callable[[PlayerSpec, int], Player]
"""From a spec and a number of threads. It must pickle, to reach the other processes."""


def ready_player(spec: PlayerSpec, threads: int) -> Player:
    """Loaded beforehand, so that no move is timed with the loading in it."""
    from ai.players import levels

    levels.warm_up()
    return levels.make_player(spec, threads)


@dataclass(frozen=True)
class Result:
    """One game. The tuples are in the order of the match's players, not of the seats."""

    number: int
    record: Record
    finished: bool
    """False if it was stopped at the cap on rounds, and scored as it stood."""
    scores: tuple[int, ...]
    seconds: tuple[float, ...]
    moves: tuple[int, ...]
    """Those with a choice, which are the ones timed."""

    def win_share(self, player: int) -> float:
        best = winners(self.scores)
        return 1 / len(best) if player in best else 0.0


@dataclass(frozen=True)
class Match:
    players: tuple[PlayerSpec, ...]
    games: int
    seed: int = 0
    max_rounds: int = MAX_ROUNDS
    make: PlayerMaker = ready_player

    def play(
        self, jobs: int = 1, numbers: Sequence[int] | None = None
    ) -> Generator[Result, None, None]:
        """The games as they end, or only some. They are the same games for any number of jobs."""
        numbers = range(self.games) if numbers is None else numbers
        jobs = min(jobs, len(numbers))
        if jobs == 1:
            players = self.make_players(threads=2)
            yield from (self.play_game(number, players) for number in numbers)
            return
        yield from map_apart(partial(_play_in_worker, self, numbers), len(numbers), jobs)

    def make_players(self, threads: int) -> list[Player]:
        return [self.make(spec, threads) for spec in self.players]

    def play_game(self, number: int, players: Sequence[Player]) -> Result:
        count = len(self.players)
        deal, turn = divmod(number, count)
        seed = derive_seed("arena", self.seed, deal) % _DEAL_NUMBERS
        sitting = [(seat - turn) % count for seat in range(count)]
        game, dealer = Game(count), Dealer(seed)
        moves, seconds = [0] * count, [0.0] * count
        dealer.deal(game)
        while not game.finished and game.round <= self.max_rounds:
            seat = game.waiting_for[0]
            player, view = sitting[seat], game.view(seat)
            began = time.perf_counter()
            # Seeded as at the table, so that a demo of this deal shows this game.
            move = players[player].think(view, player_seed(seed, game.log, seat)).move
            took = time.perf_counter() - began
            if len(view.legal_moves()) > 1:
                seconds[player] += took
                moves[player] += 1
            game.apply(move)
            dealer.deal(game)
        names = [self.players[each].name for each in sitting]
        seats = tuple(SeatInfo(name.title(), name) for name in names)
        totals = [score.total for score in game.scores()]
        scores = tuple(totals[sitting.index(player)] for player in range(count))
        network = networks_key([network_id(self.players[each]) for each in sitting])
        record = Record(seats, tuple(game.log), seed, network=network)
        return Result(number, record, game.finished, scores, tuple(seconds), tuple(moves))


def player_results(
    specs: Sequence[PlayerSpec], results: Sequence[Result]
) -> tuple[PlayerResult, ...]:
    table = []
    for player, spec in enumerate(specs):
        share = fmean(result.win_share(player) for result in results)
        score = fmean(result.scores[player] for result in results)
        seconds = sum(result.seconds[player] for result in results)
        moves = sum(result.moves[player] for result in results)
        interval = wilson_interval(share, len(results))
        table.append(PlayerResult(label(spec), share, interval, score, seconds / max(1, moves)))
    return tuple(table)


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win share. Unlike the usual one, it holds near 0 and 1."""
    weight = _Z_95**2 / games
    centre = (share + weight / 2) / (1 + weight)
    half = math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
    return max(0.0, centre - half), min(1.0, centre + half)


_worker_players: list[Player] = []


def _play_in_worker(match: Match, numbers: Sequence[int], place: int) -> Result:
    # A worker serves one match, and has one core.
    if not _worker_players:
        _worker_players.extend(match.make_players(threads=1))
    return match.play_game(numbers[place], _worker_players)
