"""What the editor asks, and what it says of a fault."""

from game.play.seats import Seat
from game.rules import Character, Letter, Tile
from game.rules.position import Position
from game.rules.position_faults import Problem
from game.ui.editor.checks import Note
from game.ui.editor.editor import Editor
from game.ui.editor.fields import IN_THE_CITY, Cursor, Field
from game.ui.i18n import _, ngettext
from game.ui.kit.text import Text, fill, rich
from game.ui.wording import words
from game.ui.wording.seating import Seating


def seating_of(position: Position) -> Seating:
    return Seating(tuple(Seat(seat.name) for seat in position.seats))


def _about(template: str, cursor: Cursor, seating: Seating, **values: Text | int) -> Text:
    if isinstance(cursor.at, int):
        values["name"] = seating.name(cursor.at)
    elif isinstance(cursor.at, Letter):
        values["letter"] = cursor.at.name
    return fill(template, **values)


def question(editor: Editor, seating: Seating) -> Text:
    template = {
        Field.PLOT: _("Which tile is on top here?"),
        Field.CITY: _("Click each other plot that has a building"),
        Field.TOKEN: _("Where is token {letter}?"),
        Field.NAME: _("Who sits here?"),
        Field.CHARACTERS: _("Which three characters does {name} have?"),
        Field.CARDS: _("Which cards has {name} won by building floors?"),
        Field.POINTS: _("How many points has {name} gained in play?"),
        Field.STOCK: _("How many resources does {name} have in stock?"),
        Field.NEW_HANDS: _("How many New Hand tokens does {name} have left?"),
        Field.TILE_COUNT: _("How many tiles does {name} hold?"),
        Field.HAND: _("Which four cards does {name} hold?"),
        Field.TILES: _("Which tiles does {name} hold?"),
        Field.FIRST: _("Who is first this round?"),
        Field.SUPPLY: _("Has the supply run out before?"),
        Field.ROUND: _("Which round is it?"),
        Field.DISCARD: _("Which cards are on the discard pile?"),
        Field.PASSED: _("Which three cards were passed on last?"),
        Field.DONE: _("Click anything to change it"),
    }[editor.cursor.field]
    return _about(template, editor.cursor, seating)


def advice(editor: Editor) -> Text:
    """Under the choices."""
    position = editor.position
    if editor.has_put_work_aside:
        return fill(_("*Undo* brings back the position that you were setting up."))
    match editor.cursor.field:
        case Field.PLOT if editor.can_be_owned:
            keys = fill(_("Keys: *O* owner, *+* and *−* height, *C* construction."))
            then = _("The height comes last: it leads on to the next plot.")
            return rich(then if editor.next_plot else _("Then click the next plot."), "\n", keys)
        case Field.PLOT:
            return fill(_("Or type it, as in *R7*, *B12* or *Y3*."))
        case Field.CITY:
            return _("A token that is in the way moves aside by itself.")
        case Field.TOKEN:
            return _("Click its space, or drag only those tokens that are out of place.")
        case Field.CHARACTERS:
            return fill(_("Or type a colour and an action, as in *RE*, *BU* or *YF*."))
        case Field.CARDS:
            template = _("Each floor won a card. So far: *{cards}* of *{floors}*.")
            return fill(template, cards=position.cards_won, floors=position.floors)
        case Field.POINTS:
            return _("Pick the tens and then the number, or type it.")
        case Field.STOCK:
            return _("Those behind the screen, not those in the city.")
        case Field.HAND:
            return _(
                "For another seat's hand, click the eye by its name. A final count needs none."
            )
        case Field.TILES:
            return _("Pick each one, and then go on.")
        case Field.ROUND | Field.DISCARD | Field.PASSED:
            return _("This may be left out, and is then guessed.")
        case Field.DONE:
            return fill(_("All of it is kept as you go. *Ctrl+V* pastes a position."))
    return ""


def going_on(editor: Editor) -> str:
    """On the button."""
    if editor.cursor.field in (Field.PLOT, Field.CITY) and not editor.next_plot:
        return _("City done")
    return _("Tokens done") if editor.cursor.field is Field.TOKEN else _("Next")


def _also_at(cursor: Cursor, piece: Text | int, seating: Seating) -> Text:
    template = {
        Field.PLOT: _("{piece} is also on a building that is marked in red."),
        Field.CARDS: _("{piece} is also among the cards of {name}."),
        Field.TILES: _("{piece} is also among the tiles of {name}."),
        Field.HAND: _("{piece} is also in the hand of {name}."),
        Field.DISCARD: _("{piece} is also on the discard pile."),
        Field.PASSED: _("{piece} is also among the cards passed on."),
    }[cursor.field]
    return _about(template, cursor, seating, piece=piece)


def fault_words(note: Note, seating: Seating) -> Text:
    """To be shown beside its place."""
    problem, details = note.fault.problem, note.fault.details
    values: dict[str, Text | int] = {k: v for k, v in details.items() if isinstance(v, int)}
    if isinstance(piece := details.get("piece"), Tile | Letter | Character):
        values["piece"] = words.tag(piece)
    if problem is Problem.TWICE and note.other and note.other != note.cursor:
        return _also_at(note.other, values["piece"], seating)
    if not note.wrong:
        return _still_to_enter(note, seating, values)
    template = {
        Problem.TWICE: _("{piece} is here twice."),
        Problem.APART: _("This building does not touch the rest of the city."),
        Problem.NO_OWNER: _("This building needs an owner."),
        Problem.STARTING_TILE: _("{piece} is a starting tile: it lies flat, and has no owner."),
        Problem.NOT_A_SUPPLY_TILE: _("{piece} is a starting tile, which nobody can hold."),
        Problem.FLOORS: _(
            "There are more cards than the floors have won: cards *{cards}*, floors *{floors}*. "
            "Is a building too low?"
        ),
        Problem.TOKEN_COVERED: _("The space of token {letter} is taken."),
        Problem.TOKEN_APART: _("Token {letter} must touch a building."),
        Problem.CHARACTER_COUNT: _("A seat has only three characters."),
        Problem.CHARACTER_COPIES: _("{piece} is here too often: the box has only *{copies}*."),
        Problem.RESOURCES: _(
            "With those in the city, that makes *{count}* resources. A seat has only *{most}*."
        ),
        Problem.TOO_MANY_TILES: _(
            "The city and the seats have more tiles than the box, by *{count}*."
        ),
        Problem.HAND_SIZE: _("A hand has only four cards."),
        Problem.PASSED_SIZE: _("Three cards are passed on, and the next seat holds them."),
        Problem.NO_SUCH_CARD: _("No building has {piece} on top, so that card is not in play."),
        Problem.UNDER_CONSTRUCTION: _("{piece} is under construction, so its card is not in play."),
        Problem.TOO_FEW_CARDS: _(
            "Too few cards are left for the hands. Are too many discarded, or under construction?"
        ),
    }[problem]
    return _about(template, note.cursor, seating, **values)


def _still_to_enter(note: Note, seating: Seating, values: dict[str, Text | int]) -> Text:
    template = {
        Problem.TOKEN_MISSING: _("Token {letter} is still to be placed."),
        Problem.CHARACTER_COUNT: _("The characters of {name} are still to be entered."),
        Problem.FLOORS: _("Cards won by floors: *{cards}* of *{floors}* are entered."),
        Problem.STARTING_TILE_MISSING: _("{piece} is not in the city, so somebody has its card."),
        Problem.HAND_SIZE: _("The hand of {name} is not complete yet."),
        Problem.PASSED_SIZE: _("The cards passed on must be three, and need a hand."),
        Problem.SUPPLY_EMPTY: _("No tile is left for the supply. Has it run out?"),
    }.get(note.fault.problem, _("A city has at least nine buildings."))
    return _about(template, note.cursor, seating, **values)


def standing(editor: Editor, seating: Seating) -> Text:
    """Over the main button."""
    checks = editor.checks
    if count := checks.wrong_count:
        template = ngettext(
            "*{n}* thing is impossible, and is marked in red.",
            "*{n}* things are impossible, and are marked in red.",
            count,
        )
        return fill(template, n=count)
    if checks.notes and editor.cursor.field in IN_THE_CITY:
        return _("First the city, and then each seat.")
    if checks.notes:
        return fault_words(checks.notes[0], seating)
    if editor.position.viewer is None:
        return _("It can be analysed. With no hand entered, all hands are guessed.")
    return _("It can be analysed. What the seat cannot see is guessed.")
