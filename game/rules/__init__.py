"""The rules of Ginkgopolis. This engine is the authority; the AI's simulator must agree with it."""

from game.rules.dealer import Dealer
from game.rules.entries import Entry, Keep, Move, MoveToken, Play, Redraw, Return, Take
from game.rules.game import Game
from game.rules.notation import parse_entry
from game.rules.pieces import Action, Card, Character, Colour, Item, Letter, Space, Tile
from game.rules.record import Record
from game.rules.record_reader import read_record
from game.rules.refusals import IllegalMove, Rule
from game.rules.scoring import Part, Score
from game.rules.state import Phase
from game.rules.view import ONLOOKER, View

__all__ = [
    "ONLOOKER",
    "Action",
    "Card",
    "Character",
    "Colour",
    "Dealer",
    "Entry",
    "Game",
    "IllegalMove",
    "Item",
    "Keep",
    "Letter",
    "Move",
    "MoveToken",
    "Part",
    "Phase",
    "Play",
    "Record",
    "Redraw",
    "Return",
    "Rule",
    "Score",
    "Space",
    "Take",
    "Tile",
    "View",
    "parse_entry",
    "read_record",
]
