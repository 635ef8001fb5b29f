"""The computer players' names, for those who must not wait for numba to load."""

from game.play.seats import LEVELS

BASELINES = ("random", "flat")
STYLES = ("rusher", "tower", "miser", "hoarder")
PLAYER_NAMES = (*LEVELS, *BASELINES, *STYLES)
