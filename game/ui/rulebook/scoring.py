"""The chapters on districts, the end of the game and the final score."""

from game.rules import Item, Part, Tile
from game.rules.cards import EFFECTS, EndBonus
from game.rules.city import City, District
from game.rules.pieces import NEW_HAND_POINTS, TILES
from game.rules.scoring import score_of
from game.ui.i18n import _
from game.ui.kit.text import Rich, Text, bold, emblem, fill, icon, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.panels.score_sheet import part_name
from game.ui.rulebook import examples
from game.ui.rulebook.blocks import (
    Block,
    Box,
    Columns,
    Icon,
    Line,
    Note,
    Stack,
    Words,
    entry,
    grid,
    heading,
    lead,
    table,
)
from game.ui.rulebook.figures import Diorama
from game.ui.wording import words
from sprites import ARMS


def _points(count: int, sign: str = "score") -> Rich:
    return rich(bold(str(count)), icon(sign))


def _district_row(district: District) -> list[Text]:
    held = (rich(emblem(ARMS[claim.seat]), str(claim.resources)) for claim in district.claims)
    awards = (rich(emblem(ARMS[seat]), " ", _points(points)) for seat, points in district.awards)
    return [words.district_name(district.colour), joined(held, " "), *awards]


def _tie(city: City, title: str, text: str) -> Block:
    winner = emblem(ARMS[city.districts[0].claims[0].seat])
    return entry(Diorama(city, 130), title, fill(text, winner=winner), 270)


def districts() -> Block:
    head: list[Text] = ["", _("Resources"), _("First"), _("Second")]
    rows = [head, *map(_district_row, examples.DISTRICTS.districts)]
    prizes = Stack(
        Words(
            _(
                "*First prize*, for the most resources there: "
                "a point for *every* resource in the district, rivals' too."
            )
        ),
        Words(_("*Second prize*, for the runner-up: a point for each of *their own*.")),
        Words(_("A player who is *alone* there takes both prizes. Third place gets nothing.")),
        Box(table(rows, 128, 8)),
        gap=Gap.USUAL,
        middle=True,
    )
    return Stack(
        lead(
            _(
                "*Two or more* buildings of one colour that share a side, owned or not, are a "
                "district, which pays two prizes at the end. "
                "Corners do not count, and a lone building pays nothing."
            )
        ),
        Columns(Diorama(examples.DISTRICTS, 260), prizes, widths=[430], gap=22),
        Columns(
            _tie(
                examples.TIE_BY_HEIGHT,
                _("Equal resources?"),
                _("The taller building wins. Here that is {winner}"),
            ),
            _tie(
                examples.TIE_BY_NUMBER,
                _("Equally tall too?"),
                _("The higher number on a building that tall wins. Here that is {winner}"),
            ),
        ),
        Note(_("A floor of another colour can split a district, or join two together.")),
        grow=1,
    )


def end_cards() -> Block:
    alike: dict[EndBonus, list[Tile]] = {}
    for card in sorted(TILES, key=lambda card: card.number):
        if isinstance(effect := EFFECTS[card], EndBonus):
            alike.setdefault(effect, []).append(card)
    kinds = [
        Box(
            Columns(
                Icon(words.counted_icon(effect), 56),
                Stack(
                    Words(words.bare_effect(cards[0]), Type.BODY, weight="semibold"),
                    Words(joined(map(words.tag, cards), "  "), Type.BODY),
                    gap=Gap.TIGHT,
                    middle=True,
                ),
                widths=[58],
            )
        )
        for effect, cards in alike.items()
    ]
    return Stack(
        lead(
            _(
                "The cards numbered *10 to 20* that you have won add to your {score}*score* at "
                "the end. The picture shows what a card counts, on the card and on your panel."
            )
        ),
        grid(kinds, 3, gap=Gap.NEAR, down=Gap.NEAR),
        Note(
            _(
                "The star {point} is only for points that you hold. The laurel {score} is for "
                "your whole score, as if the game ended now."
            )
        ),
        spread=True,
    )


def ending() -> Block:
    triggers = Columns(
        Box(
            entry(
                Icon("supply", 44),
                _("The supply runs out twice"),
                _(
                    "The first time, everyone may secretly return tiles for *a point each*, except "
                    "one chosen for this round. They are the new supply. Once that is empty too, "
                    "or if nobody returns any, the round is the last."
                ),
                46,
            )
        ),
        Box(
            entry(
                Icon("pool", 44),
                _("Someone places their last resource"),
                _(
                    "A player finishes an action with *all their resources in the city*: none in "
                    "stock, none in the pool. The round is the last, even if a rival's floor "
                    "sends some of them back."
                ),
                46,
            )
        ),
    )
    return Stack(
        lead(_("The game can end in two ways. Everyone still carries out their play that round.")),
        triggers,
        heading(
            fill(
                _("The final score. In this example, you are {you}"), you=emblem(ARMS[examples.YOU])
            )
        ),
        Columns(Diorama(examples.FINAL_CITY, 250), _final_score(), widths=[400], gap=22),
        Note(_("Resources and tiles left over score nothing. Tied players share the win.")),
        grow=3,
    )


def _final_score() -> Block:
    score = score_of(examples.FINAL_CITY, examples.YOU, examples.FINAL_SEAT)
    token = words.amount(Item.POINT, NEW_HAND_POINTS)
    details: list[Text] = [
        _("All that you scored along the way"),
        joined(
            (
                fill(
                    _("{card} ({effect}): *{points}*"),
                    card=words.tag(card),
                    effect=words.effect_words(card),
                    points=points,
                )
                for card, points in score.cards
            ),
            "\n",
        ),
        fill(_("{points} for each one unspent"), points=token),
        joined(
            rich(words.district_name(district.colour), ": ", bold(str(points)))
            for district, points in score.districts
        ),
    ]
    lines: list[Block] = []
    for of, points, detail in zip(Part, score.parts, details, strict=True):
        figure = _points(points, "point" if of is Part.POINTS else "score")
        part = Stack(
            Words(part_name(of), Type.BODY, weight="semibold"), Words(detail, Type.BODY), gap=1
        )
        lines += [
            Columns(part, Words(figure, Type.LEAD, align="right"), widths=[0, 60]),
            Line(),
        ]
    total = Words(_points(score.total), Type.HEADING, align="right")
    return Stack(
        *lines, Columns(heading(_("Total")), total, widths=[0, 80]), gap=Gap.TIGHT, spread=True
    )
