"""The names of the quarters, challenges and achievements, and what each challenge teaches."""

from typing import NamedTuple

from game.campaign import measures as m
from game.campaign.achievements import Achievement, Feat
from game.campaign.challenges import CHALLENGES, Challenge, Position, Short
from game.career import FinishedGame
from game.rules.refusals import N_
from game.ui.i18n import _, ngettext
from game.ui.kit.text import Text, fill, rich
from game.ui.wording.goals import goal_words, medal_icon


class _Words(NamedTuple):
    name: str
    idea: str


_QUARTERS = (
    N_("Window Boxes"),
    N_("Seed Market"),
    N_("The Commons"),
    N_("Tram Yards"),
    N_("The Spires"),
    N_("Glasshouses"),
    N_("Mill Race"),
    N_("Old Grove"),
)
_CHALLENGES = {
    "room-to-grow": _Words(
        N_("Room to Grow"),
        N_(
            "To urbanize, play a letter card with a tile. It costs one resource, and every "
            "neighbour pays you. Build beside red and blue, and you can soon build again."
        ),
    ),
    "topping-out": _Words(
        N_("Topping Out"),
        N_(
            "Add a floor to a building, and you win its card: a bonus card for 1 to 9, an end-game "
            "card from 10 up. Build a high number first, and cover it when its card comes."
        ),
    ),
    "bumper-crop": _Words(
        N_("Bumper Crop"),
        N_(
            "Two neighbours of one colour are a district. Whoever has most resources there leads "
            "it, and scores them all at the end: twice, if alone. Start small ones of your own."
        ),
    ),
    "market-day": _Words(
        N_("Market Day"),
        N_(
            "When the supply first runs out, you may return tiles for a point each. Gather them "
            "at blue buildings. They become the new supply, so the game lasts longer."
        ),
    ),
    "early-bird": _Words(
        N_("Early Bird"),
        N_(
            "Build a floor on a building numbered 1 to 9, and its card pays you for the rest of "
            "the game. The sooner you win it, the more often it pays."
        ),
    ),
    "no-promises": _Words(
        N_("No Promises"),
        N_(
            "A floor on a building numbered 10 or more wins an end-game card. Do without them: "
            "bonuses and districts can carry a game alone."
        ),
    ),
    "long-meadow": _Words(
        N_("Long Meadow"),
        N_(
            "One tile in the right place joins two districts. A floor of another colour can make "
            "that link, or cut it."
        ),
    ),
    "low-eaves": _Words(
        N_("Low Eaves"),
        N_(
            "Leave the towers to the others. Low buildings are cheap, and whoever builds over one "
            "hands you its resources and as many points."
        ),
    ),
    "three-greens": _Words(
        N_("Three Greens"),
        N_(
            "Two buildings of one colour are a district already, and whoever is alone in one "
            "scores it twice. Small ones at the edge are easily kept."
        ),
    ),
    "flying-start": _Words(
        N_("Flying Start"),
        N_(
            "At a table of five there is no time to build up slowly. Your score counts as if the "
            "game ended, so districts and cards count from the start."
        ),
    ),
    "home-for-supper": _Words(
        N_("Home for Supper"),
        N_(
            "Whoever is ahead wants the game to end. Draw tiles to drain the supply, and return "
            "none when it runs out."
        ),
    ),
    "last-brick": _Words(
        N_("The Last Brick"),
        N_(
            "The game ends when a player has every resource in the city. Empty your pool with red "
            "buildings, and put your stock on tall ones."
        ),
    ),
    "cuckoo": _Words(
        N_("Cuckoo"),
        N_(
            "Building over a rival hands them points and resources. Make it worth that: take "
            "the building that holds their district together."
        ),
    ),
    "sixth-floor": _Words(
        N_("The Sixth Floor"),
        N_(
            "A tower's card comes back only when the deck is rebuilt, so be ready. On your own "
            "tower, the old resources pay for all but one of the new."
        ),
    ),
    "skyline": _Words(
        N_("Skyline"),
        N_(
            "A tall building is dear to cover, and a high number on top makes it dearer. The "
            "cards numbered 15 pay for every such building."
        ),
    ),
    "gold-leaf": _Words(
        N_("Gold Leaf"),
        N_(
            "Points gained in play are the ones that nobody can take away. Draft yellow "
            "characters, and do the action that they pay for."
        ),
    ),
    "busy-hands": _Words(
        N_("Busy Hands"),
        N_(
            "A round with no building is a round lost. Let bonuses and neighbours bring the next "
            "tile and the resources for it."
        ),
    ),
    "collector": _Words(
        N_("The Collector"),
        N_(
            "End-game cards feed each other. Win one that counts what you have, and then get more "
            "of the same."
        ),
    ),
    "three-banners": _Words(
        N_("Three Banners"),
        N_(
            "Keep a tile of the colour that you lack. Equal resources go to the taller building, "
            "and a new district of two is often the cheapest."
        ),
    ),
    "takeover": _Words(
        N_("Takeover"),
        N_(
            "Outbuild Juniper in a district, or join it to a larger one of yours. "
            "All its resources count, whoever owns them."
        ),
    ),
    "exact-change": _Words(
        N_("Exact Change"),
        N_(
            "A floor of another colour costs a fee, and so does one with a lower number. Hold "
            "many tiles, and spend the low ones on urbanizing."
        ),
    ),
    "last-word": _Words(
        N_("The Last Word"),
        N_(
            "The four best builders in the city, and a few rounds to pass them all. A play that "
            "takes from the leader counts twice."
        ),
    ),
    "long-odds": _Words(
        N_("Long Odds"),
        N_(
            "You are 15 or more behind, and the end is near. Small gains will not do: look for "
            "the district that can change hands."
        ),
    ),
    "great-ginkgo": _Words(
        N_("The Great Ginkgo"),
        N_(
            "One table, two players, and no tricks. Yew has all the time in the world, and you "
            "will need everything that the city has taught you."
        ),
    ),
}
_ACHIEVEMENTS = {
    "first-lesson": N_("Apprentice"),
    "first-puzzle": N_("A Keen Eye"),
    "first-medal": N_("First Shoot"),
    "first-win": N_("Foundation Stone"),
    "every-table": N_("Any Company"),
    "photo-finish": N_("By a Leaf"),
    "landslide": N_("Landslide"),
    "comeback": N_("Late Bloomer"),
    "high-score": N_("Master Builder"),
    "cloud-garden": N_("Cloud Garden"),
    "forest-of-towers": N_("Forest of Towers"),
    "landlord": N_("Garden Suburb"),
    "borough": N_("A Town Within"),
    "tricolour": N_("Tricolour"),
    "coup": N_("New Management"),
    "cornucopia": N_("Full Basket"),
    "clockwork": N_("Clockwork"),
    "long-game": N_("The Long View"),
    "all-in": N_("All In"),
    "every-rival": N_("Talk of the Town"),
    "old-growth": N_("Old Growth"),
    "city-keys": N_("Keys to the City"),
    "golden-city": N_("The Golden City"),
}
_IN_THEIR_OWN_WORDS = {
    "first-lesson": N_("Solve a *lesson*"),
    "first-puzzle": N_("Solve a *puzzle*"),
    "first-medal": N_("Earn a *medal* in the campaign"),
    "first-win": N_("*Win* a whole game"),
    "photo-finish": N_("Win by *exactly 1* point"),
    "tricolour": N_("Win, leading a district of *each colour*"),
    "all-in": N_("Place your *last resource*, and win"),
    "every-table": N_("Win at tables of *2, 3, 4 and 5*"),
    "every-rival": N_("Beat *all eight rivals* with no help"),
    "old-growth": N_("Beat *Yew or Master* one on one, with no help"),
    "city-keys": N_("Earn a medal in *every quarter*"),
    "golden-city": N_("Earn *every gold* of the campaign"),
}


def quarter_name(number: int) -> str:
    return _(_QUARTERS[number])


def challenge_name(id: str) -> str:
    """A later release's challenge has none."""
    return _(_CHALLENGES[id].name) if id in _CHALLENGES else _("Challenge")


def challenge_idea(challenge: Challenge) -> str:
    if challenge is not CHALLENGES[challenge.id]:
        return _("This try began before the challenge got its new goals, and keeps the old ones.")
    return _(_CHALLENGES[challenge.id].idea)


def length_words(challenge: Challenge) -> str:
    seats = len(challenge.rivals) + 1
    table = ngettext("{n} player", "{n} players", seats).format(n=seats)
    match challenge.start:
        case Position(rounds=n):
            template = ngettext(
                "{table}, about {n} round left", "{table}, about {n} rounds left", n
            )
        case Short(rounds=n):
            template = ngettext(
                "{table}, a short game of about {n} round",
                "{table}, a short game of about {n} rounds",
                n,
            )
        case None:
            return _("{table}, a whole game").format(table=table)
    return template.format(table=table, n=n)


def start_words(challenge: Challenge) -> Text:
    """What is unusual about the game that the sheet's buttons lead to."""
    if challenge is not CHALLENGES[challenge.id]:
        return fill(_("*Continue* plays for these goals, and *Start again* for the new ones."))
    if not isinstance(challenge.start, Short):
        return ""
    return _("The rules are the usual ones, but the supply has few tiles, so the end comes soon.")


def challenge_label(game: FinishedGame) -> Text:
    return rich(medal_icon(game.medal), " ", challenge_name(game.stakes.challenge_id or ""))


def achievement_name(achievement: Achievement) -> str:
    return _(_ACHIEVEMENTS[achievement.id])


def achievement_words(achievement: Achievement) -> Text:
    if isinstance(achievement, Feat) and achievement.id not in _IN_THEIR_OWN_WORDS:
        return goal_words(achievement.goal)
    return fill(_(_IN_THEIR_OWN_WORDS[achievement.id]))


def new_achievement_words(achievement: Achievement) -> Text:
    template = _("{trophy} A new achievement: *{name}*")
    return fill(template, name=achievement_name(achievement))


def record_name(measure: m.Measure) -> str:
    return {
        m.SCORE: _("Best score"),
        m.HIGHEST: _("Tallest tower"),
        m.WIDEST: _("Largest district"),
        m.COMEBACK: _("Greatest comeback"),
    }[measure]


def record_words(measure: m.Measure, n: int) -> str:
    return {
        m.SCORE: ngettext("{n} point", "{n} points", n),
        m.HIGHEST: ngettext("{n} floor", "{n} floors", n),
        m.WIDEST: ngettext("{n} building", "{n} buildings", n),
        m.COMEBACK: _("from {n} behind"),
    }[measure].format(n=n)
