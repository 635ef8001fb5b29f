"""How far the person has come on the learner's path, by the stored progress and history."""

from game.coach.path import Duel, LearnersPath
from game.play.seats import HUMAN
from game.storage.saves import SavedGame
from game.storage.store import Store


def path_so_far(store: Store) -> LearnersPath:
    duels = [
        Duel(game.id, game.opponents[0], game.win_share > 0, game.tutorial)
        for game in reversed(store.history())
        if len(game.seats) == 2 and not game.resigned and (game.counts or game.tutorial)
    ]
    return LearnersPath(store.progress.read(), duels)


def unfinished_duel(store: Store, rival: str) -> SavedGame | None:
    for saved in store.unfinished():
        record = saved.record
        plain = not (record.tutorial or record.daily or record.challenge or record.retry)
        if plain and [seat.player for seat in record.seats] == [HUMAN, rival]:
            return saved
    return None
