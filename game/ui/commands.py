"""The one list of commands. A scene or mode binds those that it has to its own actions."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from game.rules.refusals import N_
from game.ui.i18n import _
from game.ui.kit.commands import Command, keycap


class Group(Enum):
    PLAYING = N_("Playing")
    LOOKING = N_("Looking around")
    WATCHING = N_("Demos and the analysis board")
    LEARNING = N_("Reviews and puzzles")
    READING = N_("Rules and history")
    ANYWHERE = N_("Anywhere")


class Listed(NamedTuple):
    keys: str
    """Chords with spaces between; the first is the one that a tooltip names."""
    label: str
    glyph: str | None = None


_KEYS_SHOWN = 2
_WAYS = ("left", "right", "up", "down")
_PICK, _FOCUS, _SCROLL = N_("Pick a card or a choice"), N_("Move the focus"), N_("Scroll")
_LEAF, _ROW = N_("Turn the page"), N_("Go up or down")
_CLIPBOARD = N_("Copy or paste as text")

COMMANDS: dict[Group, dict[str, Listed]] = {
    Group.PLAYING: {
        **{f"pick_{number}": Listed(str(number), _PICK) for number in range(1, 5)},
        "next_tile": Listed("t", N_("Next tile")),
        "previous_tile": Listed("shift+t", N_("Previous tile")),
        "confirm": Listed("enter", N_("Confirm")),
        "hand_over": Listed("enter", N_("Confirm")),
        "everyone": Listed("enter", N_("Confirm")),
        "next_field": Listed("enter", N_("Confirm")),
        "clear": Listed("backspace delete", N_("Put back")),
        "new_hand": Listed("n", N_("New Hand")),
        "hide_cards": Listed("v", N_("Hide my cards"), "eye_off"),
        "hint": Listed("h", N_("Hint"), "hint"),
        "undo": Listed("ctrl+z u", N_("Undo"), "undo"),
        "redo": Listed("ctrl+y r ctrl+shift+z", N_("Redo"), "redo"),
        "account": Listed("a", N_("The play in detail")),
        "skip": Listed("space", N_("Skip the animation"), "to_end"),
    },
    Group.LOOKING: {
        "enlarge": Listed("i", N_("Enlarge a card")),
        "district": Listed("d", N_("Who leads each district"), "district"),
        "scores": Listed("w", N_("The scores in detail")),
        "to_come": Listed("k", N_("Cards to come")),
        "last_round": Listed("j", N_("Replay the last round"), "history"),
        "log": Listed("l", N_("Read the log"), "list"),
        "plan": Listed("b", N_("Flat plan of the city"), "plan"),
        "turn_left": Listed("q", N_("Turn the city")),
        "turn_right": Listed("e", N_("Turn the city"), "turn_right"),
        **{f"pan_{way}": Listed(f"shift+{way}", N_("Move the city")) for way in _WAYS},
        "zoom_in": Listed("plus", N_("Zoom")),
        "zoom_out": Listed("minus", N_("Zoom")),
        "fit": Listed("f", N_("Fit the city to the window"), "fit"),
        "picture": Listed("ctrl+s", N_("Save the finished city as a picture"), "camera"),
        "copy": Listed("ctrl+c", _CLIPBOARD),
        "paste": Listed("ctrl+v", _CLIPBOARD),
        "share": Listed("", N_("Share"), "share"),
    },
    Group.WATCHING: {
        "play": Listed("space p", N_("Pause or go on"), "play"),
        "back_step": Listed("left up", N_("One step back"), "back_step"),
        "step": Listed("right down", N_("One step on"), "step"),
        "to_start": Listed("home", N_("To the start"), "to_start"),
        "to_end": Listed("end", N_("To the end"), "to_end"),
        "next_game": Listed("", N_("On to the next game"), "to_end"),
        "candidates": Listed("c", N_("The moves that a player weighed"), "computer"),
        "review": Listed("", N_("Grade the plays of the seat at the bottom"), "chart"),
        "engine": Listed("h", N_("The three best moves"), "hint"),
        "play_from_here": Listed("", N_("Play on from here, against any rivals")),
        "set_up": Listed("", N_("Set up a position from here")),
        "for_others": Listed("", N_("I choose for the others too")),
        "more": Listed("", N_("Share, set up a position, and more"), "more"),
        "speed": Listed("s", N_("Change the speed"), "speed"),
        "hands": Listed("o", N_("Show or hide the hands"), "eye"),
        "viewpoint": Listed("v", N_("Take the next seat's view"), "person"),
    },
    Group.LEARNING: {
        "story": Listed("s", N_("The story of the game"), "chart"),
        "next_error": Listed("n", N_("The next mistake"), "warning"),
        "retry": Listed("r", N_("Try again")),
        "nudge": Listed("h", N_("A nudge toward the answer")),
        "answer": Listed("shift+h", N_("See the answer")),
        "compare": Listed("z", N_("Compare the two moves")),
        "show_me": Listed("y", N_("Show me what follows"), "play"),
        "show_better": Listed("shift+y", N_("Show me the better move"), "play"),
        "next_puzzle": Listed("g", N_("Go on to the next")),
        "play_out": Listed("p", N_("Play it out")),
        "explore": Listed("", N_("Step through these moves, or try others")),
        "back": Listed("escape", N_("Back to the position"), "left"),
    },
    Group.READING: {
        "previous": Listed("left", _LEAF, "left"),
        "next": Listed("right", _LEAF, "right"),
        "row_up": Listed("up", _ROW),
        "row_down": Listed("down", _ROW),
        "rows_up": Listed("page_up", _SCROLL),
        "rows_down": Listed("page_down", _SCROLL),
        "first_row": Listed("home", N_("First or last game")),
        "last_row": Listed("end", N_("First or last game")),
    },
    Group.ANYWHERE: {
        "next_focus": Listed("tab", _FOCUS),
        "previous_focus": Listed("shift+tab", _FOCUS),
        **{f"focus_{way}": Listed(way, N_("Move it by place")) for way in _WAYS},
        "press": Listed("space", N_("Press what has the focus")),
        "accept": Listed("enter", N_("Press the main button")),
        "page_up": Listed("page_up", _SCROLL),
        "page_down": Listed("page_down", _SCROLL),
        "dismiss": Listed("escape", N_("Close")),
        "menu": Listed("escape", N_("Pause menu"), "menu"),
        "close": Listed("escape", N_("Close"), "close"),
        "help": Listed("f1", N_("Rules")),
        "keys": Listed("? f2", N_("Keys")),
        "fullscreen": Listed("f11 alt+enter", N_("Full screen")),
        "analyse": Listed("", N_("Analyse")),
        "new_position": Listed("", N_("Start afresh")),
        "mute": Listed("m", N_("Mute")),
    },
}
REPEATING = frozenset(
    {f"{kind}_{way}" for kind in ("pan", "focus") for way in _WAYS}
    | {"zoom_in", "zoom_out", "next_focus", "previous_focus", "page_up", "page_down"}
    | {"row_up", "row_down", "rows_up", "rows_down", "back_step", "step"}
)
"""Only moving and zooming go on while a key is held."""
STEPPING = REPEATING | {"turn_left", "turn_right", "speed", "next_error", "viewpoint", "next_field"}
"""Buttons that are meant to be clicked in quick succession."""
_BY_ID = {id: listed for group in COMMANDS.values() for id, listed in group.items()}


def command(
    id: str,
    run: Callable[[], object],
    enabled: bool = True,
    *,
    on: bool = False,
    live: bool = True,
    over_focus: bool = False,
    glyph: str | None = None,
) -> Command:
    listed = _BY_ID[id]
    keys, label = tuple(listed.keys.split()), _(listed.label)
    return Command(id, keys, label, run, enabled, glyph or listed.glyph, on, live, over_focus)


def key_rows(group: Group) -> list[tuple[tuple[str, ...], str]]:
    """Keycaps and what they do. Commands with one label share a row."""
    rows: dict[str, tuple[str, ...]] = {}
    for listed in COMMANDS[group].values():
        caps = map(keycap, listed.keys.split()[:_KEYS_SHOWN])
        rows[listed.label] = tuple(dict.fromkeys((*rows.get(listed.label, ()), *caps)))
    return [(_shortened(caps), _(label)) for label, caps in rows.items() if caps]


def _shortened(caps: tuple[str, ...]) -> tuple[str, ...]:
    """Four keys with one modifier name it once."""
    held, _plus, _first = caps[0].rpartition("+")
    if held and len(caps) == len(_WAYS):
        return (f"{held}+{''.join(cap[-1] for cap in caps)}",)
    return caps
