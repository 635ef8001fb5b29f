"""Run by a download's own Python: compiles all that any command calls, and seals the cache."""

from ai.measure.bench import play_random_games
from ai.players.levels import warm_up
from ai.runtime import cache

if __name__ == "__main__":
    warm_up()
    play_random_games(seats=2, games=1, seed=0)
    if folder := cache.cache_folder():
        cache.seal(folder)
