"""A person's decision while it is being made: what is picked, and what that would be as a move."""

from collections.abc import Callable, Hashable

from game.rules import (
    Card,
    Item,
    Keep,
    Letter,
    Move,
    MoveToken,
    Phase,
    Play,
    Return,
    Space,
    Tile,
    View,
)
from game.rules.preview import Preview, card_points_due, preview, tiles_at_risk, tiles_due
from game.ui.i18n import _
from game.ui.kit.text import Text, fill
from game.ui.wording import words
from sounds import Effect


def decision_key(view: View) -> Hashable:
    """The same for as long as it is the same decision, whatever rivals do meanwhile."""
    return view.round, view.phase, view.me.hand, view.me.offer, view.me.characters, view.resolving


class PendingMove:
    def __init__(
        self,
        view: View,
        submit: Callable[[Move], None],
        play: Callable[[Effect], None],
        objection: Callable[[Move], Text] = lambda move: "",
    ) -> None:
        """`objection` may refuse a legal move, as the tutorial does, by saying why."""
        self.view = view
        self.card: Card | None = None
        self.tile: Tile | None = None
        self.character: int | None = None
        """Its place in the offer, which can hold two of a kind."""
        self.returning: set[Tile] = set()
        self.refusal: Text = ""
        self._submit, self._play, self._objection = submit, play, objection
        self._previews: dict[Play, Preview] = {}

    @property
    def phase(self) -> Phase:
        return self.view.phase

    @property
    def move(self) -> Move | None:
        """What confirming would do."""
        seat = self.view.seat
        if self.phase is Phase.CHOOSE and self.card:
            return Play(seat, self.card, self.tile)
        if self.phase is Phase.DRAFT and self.character is not None:
            return Keep(seat, self.view.me.offer[self.character])
        if self.phase is Phase.RETURN:
            return Return(seat, tuple(sorted(self.returning)))
        return None

    def preview(self, card: Card, tile: Tile | None) -> Preview:
        play = Play(self.view.seat, card, tile)
        if play not in self._previews:
            self._previews[play] = preview(self.view, play)
        return self._previews[play]

    @property
    def passes_cards(self) -> bool:
        """Whether the other cards go on to the next seat, as far as this seat can tell."""
        ends = self.card and self.preview(self.card, self.tile).ends_game
        return self.phase is Phase.CHOOSE and not self.view.ending and not ends

    def holds(self, card: Card, tile: Tile | None) -> bool:
        return card in self.view.me.hand and tile in (None, *self.view.me.tiles)

    def why_not(self, card: Card | None, tile: Tile | None) -> str:
        refusal = self.preview(card, tile).refusal if card and tile else None
        return words.refusal_words(refusal) if refusal else ""

    # Picking

    def pick_slot(self, at: int) -> None:
        own = self.view.me
        if self.phase is Phase.DRAFT and at < len(own.offer):
            self.character = None if self.character == at else at
            self._picked()
        elif self.phase is Phase.CHOOSE and at < len(own.hand):
            self.pick_card(own.hand[at])
        elif self.phase is Phase.TAKE and at < 2:
            self.make(self.view.legal_moves()[at])
        elif at < len(spaces := self.view.token_spaces()):
            self.pick_space(spaces[at])

    def pick_card(self, card: Card) -> None:
        self.card = None if card == self.card else card
        if reason := self.why_not(self.card, self.tile):
            self.tile = None
            self.refuse(reason)
        else:
            self._picked()

    def pick_tile(self, tile: Tile) -> None:
        if self.phase is Phase.RETURN and tile not in self.view.returnable_tiles():
            self.refuse(_("You chose that tile with your card, so it stays."))
        elif self.phase is Phase.RETURN:
            self.returning ^= {tile}
            self._picked()
        elif reason := self.why_not(self.card, tile):
            self.refuse(reason)
        elif self.phase is Phase.CHOOSE:
            self.tile = None if tile == self.tile else tile
            self._picked()

    def pick_play(self, card: Card, tile: Tile | None) -> None:
        if reason := self.why_not(card, tile):
            self.refuse(reason)
        else:
            self.card, self.tile = card, tile
            self._picked()

    def next_tile(self, step: int) -> None:
        """Goes round the tiles that can be paid for, and no tile."""
        usable = [tile for tile in self.view.me.tiles if not self.why_not(self.card, tile)]
        if self.phase is Phase.CHOOSE:
            ring = [None, *usable]
            self.tile = ring[(ring.index(self.tile) + step) % len(ring)]
            self._picked()

    def pick_space(self, space: Space) -> None:
        card = self.view.city.card_at(space)
        if space in self.view.token_spaces():
            self.make(MoveToken(self.view.seat, space))
        elif self.phase is Phase.CHOOSE and card in self.view.me.hand:
            self.pick_card(card)
        elif self.phase is Phase.CHOOSE and card:
            self.refuse(fill(_("Card {card} is not in your hand."), card=words.tag(card)))

    def drop_on(self, card: Card | None, carried: object) -> None:
        """A tile dropped on a card or on its place, or a card dropped anywhere on the city."""
        match carried:
            case ("tile", Tile() as tile) if card and card in self.view.me.hand:
                self.pick_play(card, tile)
            case ("tile", _) if card:
                self.refuse(fill(_("Card {card} is not in your hand."), card=words.tag(card)))
            case ("card", Tile() | Letter() as dragged) if dragged != self.card:
                self.pick_card(dragged)

    def take_up(self, move: Move) -> None:
        """Picks the move, where there is a step to confirm it; otherwise makes it."""
        match move:
            case Play(_seat, card, tile):
                self.pick_play(card, tile)
            case Keep(_seat, character):
                self.character = self.view.me.offer.index(character)
            case Return(_seat, tiles):
                self.returning = set(tiles)
            case _:
                self.make(move)

    @property
    def meant(self) -> bool:
        """Keeping every tile is seldom right, so one Enter too many must not do it."""
        return self.move is not None and (self.phase is not Phase.RETURN or bool(self.returning))

    @property
    def may_end_game(self) -> bool:
        """Whether the tiles picked to return might not outlast this round on their own."""
        open_end = self.phase is Phase.RETURN and not self.view.ending
        return open_end and self._outlasting <= tiles_at_risk(self.view)

    @property
    def _outlasting(self) -> int:
        """Of the tiles picked to return, those that no draw is sure to take."""
        return len(self.returning) - tiles_due(self.view)

    def pick_every_tile(self) -> None:
        self.returning = set(self.view.returnable_tiles())
        self._picked()

    def clear(self) -> None:
        self.card = self.tile = self.character = None
        self.returning, self.refusal = set(), ""

    @property
    def picked_anything(self) -> bool:
        return bool(self.card or self.tile or self.returning or self.character is not None)

    # Deciding

    def confirm(self) -> None:
        if move := self.move:
            self.make(move)

    def make(self, move: Move) -> None:
        if self.allows(move):
            self._submit(move)

    def allows(self, move: Move) -> bool:
        if objection := self._objection(move):
            self.refuse(objection)
        return not objection

    def refuse(self, reason: Text) -> None:
        self.refusal = reason
        self._play(Effect.REFUSAL)

    def _picked(self) -> None:
        self.refusal = ""
        self._play(Effect.SELECT)

    @property
    def _return_prompt(self) -> Text:
        view = self.view
        if view.ending:
            return _("This round is the last. Return tiles for 1 point each.")
        if self.returning and self._outlasting <= 0:
            template = _(
                "This round's plays still draw {tiles}. Unless more than that come back, "
                "the game ends."
            )
            return fill(template, tiles=words.object_amount(Item.TILE, tiles_due(view)))
        if self.returning and self.may_end_game:
            return _(
                "Not everyone has played yet. If they draw all that is returned, this round "
                "is the last."
            )
        play, due = view.resolving, card_points_due(view)
        if play and due:
            own = _(
                "Return tiles for 1 point each. Your score will also gain {points} "
                "from card {card}."
            )
            other = _(
                "Return tiles for 1 point each. A rival's score will still gain {points} "
                "from card {card}."
            )
            template = own if play.seat == view.seat else other
            return fill(template, points=words.score_figure(due), card=words.tag(play.card))
        return _(
            "Return tiles for 1 point each; kept ones score nothing. If none come back, "
            "this round is the last."
        )

    @property
    def prompt(self) -> Text:
        match self.phase:
            case Phase.DRAFT:
                return (
                    _("Keep one of these as the first of your three characters."),
                    _("These were passed to you. Keep your second character."),
                    _("Keep your third and last character."),
                )[len(self.view.me.characters)]
            case Phase.TAKE:
                return _("Take a resource or a tile.")
            case Phase.TOKEN if self.view.resolving:
                template = _("Click a marked space for token {letter}. Your gains come next.")
                return fill(template, letter=words.tag(self.view.resolving.card))
            case Phase.RETURN:
                return self._return_prompt
        if self.card and self.tile:
            return _("Confirm, or pick another tile.")
        if self.card and any(not self.why_not(self.card, tile) for tile in self.view.me.tiles):
            return _("Play it alone, or add a tile to build.")
        if self.card and self.view.me.tiles:
            return _("You cannot pay to build. Play it alone?")
        if self.card:
            return _("You have no tile. Play it alone?")
        if self.tile:
            return _("Now pick the card for the place to build on.")
        return _("Pick a card. Add a tile if you want to build.")

    @property
    def token_rule(self) -> str:
        """Why the token has just these spaces, and what the choice decides."""
        if self.view.token_jumps:
            return _(
                "The new building has no free side, so the token jumps to the nearest free space "
                "at the city's edge. Its card builds there next."
            )
        return _(
            "The token moves to a free side of the new building. Whoever builds there with its "
            "card gains from the neighbours."
        )

    @property
    def rule(self) -> Text:
        """Behind the prompt, where that has no room for it."""
        if self.phase is not Phase.RETURN:
            return ""
        template = _(
            "Everyone's returned tiles make a new supply, and the round that empties it is the "
            "last. To play on, at least *{n}* must come back in all, and more if this round's "
            "other plays draw tiles."
        )
        return fill(template, n=tiles_due(self.view) + 1)


def tile_meant(pending: PendingMove, about: object, carried: object) -> Tile | None:
    """The one that is pointed at or being dragged, or else the one that is picked."""
    match carried or about:
        case ("tile", Tile() as tile) if tile in pending.view.me.tiles:
            return tile
    return pending.tile


def previewed(pending: PendingMove, about: object, carried: object) -> Preview | None:
    """The play that is picked, as changed by whatever is pointed at or being dragged."""
    if pending.phase is not Phase.CHOOSE:
        return None
    card, tile = pending.card, pending.tile
    pointed = about if isinstance(about, Tile | Letter) and about in pending.view.me.hand else None
    match carried or about:
        case Play() as play:
            card, tile = play.card, play.tile
        case ("card", Tile() | Letter() as dragged):
            card = dragged
        case ("tile", Tile() as held):
            card, tile = pointed or card, held
        case _:
            card = pointed or card
    # What is pointed at comes from the last frame, which may have shown another decision.
    if card and pending.holds(card, tile):
        return pending.preview(card, tile)
    return None
