"""The game's things in words and icons. Card texts are made from the card table."""

from game.career.rating import Rating
from game.coach.effects import effect_template, height_counted
from game.play.protocols import Readiness
from game.play.rivals import RIVAL_NAMES
from game.rules import Action, Card, Character, Colour, IllegalMove, Item, Letter, Rule, Tile, View
from game.rules.cards import EFFECTS, Bonus, Counted, EndBonus, Items
from game.rules.preview import worth_if_won
from game.ui.i18n import _, listed, ngettext, npgettext, pgettext, signed
from game.ui.kit.text import Rich, Text, bold, fill, icon, joined, rich
from sprites import palette

NBSP = "\u00a0"
ITEM_ICONS = ("resource", "tile", "point")
ACTION_ICONS = ("exploit", "urbanize", "floor")
COLOUR_ICONS = ("red", "blue", "yellow")


def district_name(colour: Colour) -> Rich:
    name = (_("Red district"), _("Blue district"), _("Yellow district"))[colour]
    return rich(icon(COLOUR_ICONS[colour]), name)


def action_name(action: Action) -> str:
    return (_("Exploit"), _("Urbanize"), _("Build a floor"))[action]


def short_action_name(action: Action) -> str:
    return (
        pgettext("short", "Exploit"),
        pgettext("short", "Urbanize"),
        pgettext("short", "Floor"),
    )[action]


def level_name(player: str) -> str:
    names = {
        "easy": _("Easy"),
        "normal": pgettext("level", "Normal"),
        "hard": _("Hard"),
        "expert": _("Expert"),
        "master": _("Master"),
    }
    return names.get(player, player.title() if player in RIVAL_NAMES else player)


def rating_words(rating: Rating) -> str:
    return f"{rating.value}{'?' * rating.provisional}"


def level_description(level: str) -> str:
    return {
        "easy": _("For your first games: sensible moves, but no plan."),
        "normal": _("Likes points now, and forgets which cards it passes to you."),
        "hard": _("Builds up bonuses and districts, but often passes you a good card."),
        "expert": _("Plans for the final count, times the end, and seldom slips."),
        "master": _("Plays its close choices out many rounds ahead, and punishes every slip."),
    }.get(level, "")


def readiness_words(readiness: Readiness) -> str:
    if readiness.failed:
        return _("The opponents could not get ready. Simple stand-ins will play.")
    if readiness.compiling:
        return _("Getting the opponents ready…")
    return _("Getting ready…")


def first_start_words() -> str:
    return _("They are being fitted to this computer. That is done once, and takes up to a minute.")


def speed_names() -> dict[str, Text]:
    return {
        "slow": _("Slow"),
        "normal": pgettext("speed", "Normal"),
        "fast": _("Fast"),
        "instant": _("Instant"),
    }


def amount(item: Item, count: int) -> str:
    """Such as "2 resources"."""
    templates = (
        ngettext("{n} resource", "{n} resources", count),
        ngettext("{n} tile", "{n} tiles", count),
        ngettext("{n} point", "{n} points", count),
    )
    return templates[item].format(n=count).replace(" ", NBSP)


def object_amount(item: Item, count: int) -> str:
    """As in "you gain 1 resource", where some languages need another case."""
    templates = (
        npgettext("object", "{n} resource", "{n} resources", count),
        npgettext("object", "{n} tile", "{n} tiles", count),
        npgettext("object", "{n} point", "{n} points", count),
    )
    return templates[item].format(n=count).replace(" ", NBSP)


def item_word(item: Item, count: int) -> str:
    """The word alone, in the form that follows that number."""
    return amount(item, count).partition(NBSP)[2]


def shown_amount(item: Item, count: int) -> Rich:
    return rich(icon(ITEM_ICONS[item]), amount(item, count))


def amounts(items: Items) -> Rich:
    return joined(amount(item, items[item]) for item in Item if items[item])


def object_amounts(items: Items) -> Rich:
    return rich(listed([object_amount(item, items[item]) for item in Item if items[item]]))


def counted_icons(items: Items) -> Rich:
    """Each amount as a number and its icon."""
    return joined(
        (rich(str(items[item]), icon(ITEM_ICONS[item])) for item in Item if items[item]), " "
    )


def net_icons(items: Items) -> Rich:
    """As `counted_icons`, of changes."""
    changed = filter(items.__getitem__, Item)
    return joined((rich(signed(items[item]), icon(ITEM_ICONS[item])) for item in changed), NBSP)


def score_figure(score: int) -> Rich:
    """Of the score if the game ended now. The star is only for the points that a seat holds."""
    return rich(str(score), icon("score"))


def score_change(by: int) -> Rich:
    return rich(signed(by), icon("score"))


def counted_icon(bonus: EndBonus) -> str:
    """The picture of what an end-game card counts."""
    if bonus.colour is not None:
        colour = COLOUR_ICONS[bonus.colour]
        return f"{colour}_cards" if bonus.counted is Counted.CARDS_OF_COLOUR else f"on_{colour}"
    if bonus.action is not None:
        return f"{ACTION_ICONS[bonus.action]}_cards"
    return {Counted.LOW_BUILDINGS: "low", Counted.TALL_BUILDINGS: "tall"}.get(bonus.counted, "end")


def tag(card: Card | Character) -> Rich:
    """A card or tile within a sentence: its colour's shape and its number, or its letter."""
    if isinstance(card, Letter):
        return bold(card.name)
    ink = palette.BUILDING_DARK[card.colour]
    name = str(card.number) if isinstance(card, Tile) else character_name(card)
    return rich(icon(COLOUR_ICONS[card.colour]), bold(name, ink))


def on_forest(text: Text) -> Rich:
    """Words for paper, with their cards' numbers in the inks for a dark ground."""
    inks = dict(zip(palette.BUILDING_DARK, palette.BUILDING_LIGHT, strict=True))
    return tuple(
        span._replace(colour=inks.get(span.colour, span.colour)) if span.colour else span
        for span in rich(text)
    )


def character_name(character: Character) -> str:
    return (
        _("Forester"), _("Surveyor"), _("Carpenter"),
        _("Inventor"), _("Planner"), _("Architect"),
        _("Gardener"), _("Envoy"), _("Curator"),
    )[character.index]  # fmt: skip


def card_name(card: Card | Character) -> str:
    if isinstance(card, Letter):
        return _("Letter {letter}").format(letter=card.name)
    if isinstance(card, Character):
        return character_name(card)
    return (_("Red {number}"), _("Blue {number}"), _("Yellow {number}"))[card.colour].format(
        number=card.number
    )


def effect_words(card: Tile | Character) -> Rich:
    """What a kept card or a character gives."""
    if isinstance(effect := EFFECTS[card], Bonus):
        return bare_effect(card)
    template = _("{effect}, at the end")
    if effect.counted is Counted.CARDS_OF_COLOUR and effect.colour is card.colour:
        template = _("{effect} (this one and characters too), at the end")
    elif effect.counted in (Counted.CARDS_OF_COLOUR, Counted.CARDS_WITH_ACTION):
        template = _("{effect} (characters too), at the end")
    return fill(template, effect=bare_effect(card))


def bare_effect(card: Tile | Character) -> Rich:
    """Without saying that an end-game card scores at the end."""
    effect, template = EFFECTS[card], _(effect_template(card))
    if isinstance(effect, Bonus):
        return fill(template, gain=amounts(effect.items))
    return fill(template, points=amount(Item.POINT, effect.points), n=height_counted(effect))


def short_effect(card: Tile | Character, in_words: bool = True) -> Rich:
    """As `effect_words`, in the room of a card."""
    effect = EFFECTS[card]
    if isinstance(effect, EndBonus):
        return fill(_("*End:* {effect}"), effect=bare_effect(card))
    pieces = (icon(ITEM_ICONS[item]) for item in Item for _piece in range(effect.items[item]))
    return each_action(effect.action, amounts(effect.items) if in_words else rich("+", *pieces))


def each_action(action: Action, gain: Text) -> Rich:
    template = (
        _("*Each exploit:* {gain}"),
        _("*Each urbanize:* {gain}"),
        _("*Each floor:* {gain}"),
    )
    return fill(template[action], gain=gain)


def card_prize(view: View, seat: int | None, card: Tile) -> Rich:
    """What winning the card would give; and to that seat, if one is to have it worked out."""
    gives = fill(_("Its card gives {effect}."), effect=effect_words(card))
    if seat is None or (worth := worth_if_won(view, seat, card)) is None:
        return gives
    return rich(gives, " ", fill(_("Winning it now would add *{n}*."), n=score_figure(worth)))


def card_explanation(card: Card | Character) -> Rich:
    """All that a card can do, for tooltips and the enlarged card."""
    if isinstance(card, Character):
        return fill(_("Gives {effect}."), effect=effect_words(card))
    if isinstance(card, Letter):
        return fill(
            _(
                "*Exploit:* take 1 resource or 1 tile.\n"
                "*Urbanize:* build a tile at token {letter} for 1 resource. "
                "Every building next to it then yields."
            ),
            letter=tag(card),
        )
    per_floor = (
        _("{resource}1 resource per floor"),
        _("{tile}1 tile per floor"),
        _("{point}1 point per floor"),
    )[card.colour]
    return fill(
        _(
            "*Exploit:* {building} yields {per_floor}.\n"
            "*Floor:* build a tile on it and keep this card: {effect}."
        ),
        building=tag(card),
        per_floor=fill(per_floor),
        effect=effect_words(card),
    )


def refusal_words(refusal: IllegalMove) -> str:
    """Why a play is impossible, said to the person who tried it."""
    need, have = refusal.details.get("need"), refusal.details.get("have")
    if not isinstance(need, int):
        return _(refusal.rule.value).format(**refusal.details)
    if refusal.rule is Rule.NUMBER_COST:
        template = ngettext(
            "A lower number: needs {need} point, you have {have}.",
            "A lower number: needs {need} points, you have {have}.",
            need,
        )
    else:
        template = ngettext(
            "Needs {need} resource, you have {have}.",
            "Needs {need} resources, you have {have}.",
            need,
        )
    return template.format(need=need, have=have)


def round_words(number: int) -> str:
    return _("Round {number}").format(number=number) if number else pgettext("theme", "The draft")
