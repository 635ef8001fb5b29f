"""The computer players' names, for those who must not wait for numba to load."""

from collections.abc import Sequence
from pathlib import Path

from game.play.rivals import RIVAL_NAMES
from game.play.seats import LEVELS, PlayerSpec

BASELINES = ("random", "flat", "greedy")
"""They use no network."""
ONE_IDEA = ("rusher", "tower", "miser", "hoarder")
PLAYER_NAMES = (*LEVELS, *RIVAL_NAMES, "yardstick", *BASELINES, *ONE_IDEA)


def uses_network(name: str) -> bool:
    return name in PLAYER_NAMES and name not in BASELINES


def parse_spec(text: str, known: Sequence[str] = PLAYER_NAMES) -> PlayerSpec:
    """From `NAME` or `NAME@FILE`. Raises `ValueError`, with a line for the person."""
    word, at, file = (part.strip() for part in text.partition("@"))
    if (name := word.lower()) not in known:
        raise ValueError(f"there is no player '{word}'; choose from {', '.join(known)}")
    if at and not uses_network(name):
        raise ValueError(f"{name} uses no network")
    if at and not file:
        raise ValueError(f"a network's file must follow '{name}@'")
    return PlayerSpec(name, network=Path(file) if at else None)


def parse_specs(text: str, known: Sequence[str] = PLAYER_NAMES) -> tuple[PlayerSpec, ...]:
    """Commas part them. So do spaces, except within a file's name."""
    words = []
    for part in text.split(","):
        names, at, file = part.partition("@")
        words += names.split() or [""] * len(at)
        if at:
            words[-1] += at + file
    return tuple(parse_spec(word, known) for word in words)


def label(spec: PlayerSpec) -> str:
    """As `parse_spec` reads it."""
    return f"{spec.name}@{spec.network}" if spec.network else spec.name
