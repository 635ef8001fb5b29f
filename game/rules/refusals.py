"""The rules that an entry can break, each with the sentence that says so."""

from enum import Enum


def N_(text: str) -> str:
    """Marks text for the message catalogue; the window translates it when it shows it."""
    return text


class Rule(Enum):
    UNKNOWN_ENTRY = N_("this is not an entry of a game record")
    WRONG_FORM = N_("this entry is written as '{form}'")
    UNKNOWN_WORD = N_("'{word}' does not belong here; this entry is written as '{form}'")
    GAME_OVER = N_("the game is over")
    NO_SUCH_SEAT = N_("there is no seat {seat}")
    OUT_OF_PLACE = N_("the game needs '{expected}' here")
    OUT_OF_TURN = N_("it is not seat {seat}'s turn")
    ALREADY_CHOSEN = N_("seat {seat} has already chosen")
    CITY_TILES = N_("the city starts with each tile numbered 1 to 3, once")
    SUPPLY_TILES = N_("the supply starts with {count} of the tiles numbered 4 to 20, none twice")
    RETURNED_TILES = N_("the new supply holds exactly the returned tiles")
    PRESETS = N_("each seat needs a different preset, from 1 to 6")
    OFFERS = N_("each seat is offered 4 characters, from the 27 cards")
    DECK_CARDS = N_("the deck must be a shuffle of exactly these cards: {cards}")
    NOT_ON_OFFER = N_("character {character} is not on offer")
    NO_NEW_HAND = N_("both New Hand tokens are spent")
    CARD_NOT_IN_HAND = N_("card {card} is not in the hand")
    TILE_NOT_HELD = N_("tile {tile} is not held")
    URBANIZE_COST = N_("urbanizing needs 1 resource, and the stock is empty")
    FLOOR_COST = N_("this floor needs more resources: {need}, with {have} at hand")
    COLOUR_COST = N_("a change of colour needs 1 more resource: {need}, with {have} at hand")
    NUMBER_COST = N_("a lower number needs more points: {need}, with {have} at hand")
    TAKE_ITEM = N_("a letter card alone gives a resource or a tile")
    TOKEN_SPACE_TAKEN = N_("the token needs a free space, and {space} is taken")
    TOKEN_TOO_FAR = N_("the token goes to a free space nearest the new building: {spaces}")
    RETURN_TWICE = N_("a tile can be returned only once")
    RETURN_CHOSEN = N_("tile {tile} was chosen with a card this round and cannot be returned")


class IllegalMove(ValueError):
    """An entry that the rules refuse. The game is as it was."""

    def __init__(self, rule: Rule, **details: object) -> None:
        super().__init__(rule.value.format(**details))
        self.rule = rule
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        # Keyword arguments do not survive an exception's default pickling.
        return _refuse, (self.rule, self.details)


def _refuse(rule: Rule, details: dict[str, object]) -> IllegalMove:
    return IllegalMove(rule, **details)
