"""The game's effects and music, all synthesised, and the mixer that plays them."""

from sounds.effects import Effect
from sounds.mixer import Mixer

__all__ = ["Effect", "Mixer"]
