"""Goals and medals in words."""

from collections.abc import Callable

from game.campaign import measures as m
from game.campaign.goals import WIN, Goal, Medal
from game.ui.i18n import _, ngettext, signed
from game.ui.kit.text import Rich, Text, fill, icon, rich
from sprites.medals import MEDAL_ICONS


def _lead(n: int) -> str:
    if n < 0:
        return ngettext(
            "Finish at most *{n}* point behind", "Finish at most *{n}* points behind", n
        )
    return ngettext("Win by *{n}* point", "Win by *{n}* points", n) if n else _("*Win* the game")


# fmt: off
_LEAST: dict[m.Measure, Callable[[int], str]] = {
    m.LEAD: _lead,
    m.SCORE: lambda n: ngettext("Finish with *{n}* point", "Finish with *{n}* points", n),
    m.POINTS: lambda n: ngettext(
        "End with *{n}* point gained in play", "End with *{n}* points gained in play", n),
    m.CARD_POINTS: lambda n: ngettext(
        "Score *{n}* point with end-game cards", "Score *{n}* points with end-game cards", n),
    m.DISTRICT_POINTS: lambda n: ngettext(
        "Score *{n}* point with districts", "Score *{n}* points with districts", n),
    m.COMEBACK: lambda n: ngettext(
        "Win after ending a round *{n}* point behind",
        "Win after ending a round *{n}* points behind", n),
    m.DISTRICTS: lambda n: ngettext(
        "Lead *{n}* district at the end", "Lead *{n}* districts at the end", n),
    m.COLOURS: lambda n: ngettext(
        "Lead districts of *{n}* colour at the end",
        "Lead districts of *{n}* colours at the end", n),
    m.WIDEST: lambda n: ngettext(
        "Lead a district of *{n}* building at the end",
        "Lead a district of *{n}* buildings at the end", n),
    m.TAKEN: lambda n: ngettext(
        "Take over a district with *{n}* resource", "Take over a district with *{n}* resources", n),
    m.BUILDINGS: lambda n: ngettext(
        "Own *{n}* building at the end", "Own *{n}* buildings at the end", n),
    m.TOWERS: lambda n: ngettext(
        "Own *{n}* building of height 3+ at the end",
        "Own *{n}* buildings of height 3+ at the end", n),
    m.HIGHEST: lambda n: _("Raise a building to height *{n}*"),
    m.PLACED: lambda n: _("Have *{n}* of your resources in the city"),
    m.BUILT_OVER: lambda n: ngettext(
        "Build over a rival *{n}* time", "Build over a rival *{n}* times", n),
    m.URBANIZED: lambda n: ngettext("Urbanize *{n}* time", "Urbanize *{n}* times", n),
    m.HAUL: lambda n: ngettext(
        "Gain *{n}* item with one play", "Gain *{n}* items with one play", n),
    m.BONUS_CARDS: lambda n: ngettext("Win *{n}* bonus card", "Win *{n}* bonus cards", n),
    m.RETURNED: lambda n: ngettext("Return *{n}* tile", "Return *{n}* tiles", n),
}
_MOST: dict[m.Measure, Callable[[int], str]] = {
    m.ROUNDS: lambda n: _("End the game by round *{n}*"),
    m.HIGHEST: lambda n: ngettext(
        "Build no higher than *{n}* floor", "Build no higher than *{n}* floors", n),
    m.EXPLOITS: lambda n: ngettext("Exploit at most *{n}* time", "Exploit at most *{n}* times", n),
    m.FEES: lambda n: ngettext("Pay at most *{n}* fee", "Pay at most *{n}* fees", n),
    m.END_CARDS: lambda n: ngettext(
        "Take at most *{n}* end-game card", "Take at most *{n}* end-game cards", n),
}
_IN_TIME: dict[m.Measure, Callable[[int], str]] = {
    m.SCORE: lambda n: ngettext(
        "End round {round} with a score of *{n}*", "End round {round} with a score of *{n}*", n),
    m.BONUS_CARDS: lambda n: ngettext(
        "Win *{n}* bonus card in {round} rounds", "Win *{n}* bonus cards in {round} rounds", n),
}
# fmt: on


def _in_other_words(goal: Goal) -> str | None:
    """Where a figure would read badly."""
    return {
        Goal(m.END_CARDS, 0, True): _("Take *no* end-game card"),
        Goal(m.END_CARDS, 1): _("Win an *end-game* card"),
        Goal(m.FEES, 0, True): _("Pay *no* fee"),
        Goal(m.EXPLOITS, 0, True): _("*Never* exploit"),
        Goal(m.EXPLOITS, 1, True): _("Exploit at most *once*"),
        Goal(m.NEW_HANDS, 0, True): _("Spend *no* New Hand token"),
        Goal(m.PLACED, 20): _("End the game with *all 20* resources in the city"),
        Goal(m.COLOURS, 3): _("Lead a district of *each colour* at the end"),
    }.get(goal)


def goal_words(goal: Goal) -> Rich:
    templates = _IN_TIME if goal.by_round else _MOST if goal.is_limit else _LEAST
    template = _in_other_words(goal) or templates[goal.measure](goal.target)
    return fill(template, n=abs(goal.target), round=goal.by_round or 0)


def figure_words(goal: Goal, value: int) -> str:
    return signed(value) if goal.measure is m.LEAD else str(value)


def figure_meaning(goal: Goal) -> str:
    if goal == WIN:
        return _(
            "The figure is your lead if the game ended now. A tie is a shared win, so 0 is enough."
        )
    if goal.measure is m.LEAD:
        return _("The figure is your lead over the strongest rival, if the game ended now.")
    if goal.measure.never_falls:
        return _("The figure is your count so far.")
    return _("The figure is what you would have if the game ended now.")


def medal_icon(medal: Medal) -> Rich:
    return icon(MEDAL_ICONS[medal])


def medal_name(medal: Medal) -> str:
    return (_("Bronze medal"), _("Silver medal"), _("Gold medal"))[medal - 1]


def medal_verdict(medal: Medal) -> Text:
    """It stands beside the winner, who may be a rival."""
    if not medal:
        return _("No medal this time")
    verdicts = _("Bronze for you"), _("Silver for you"), _("Gold for you")
    return rich(medal_icon(medal), " ", verdicts[medal - 1])


def out_of_reach_words(best: Medal) -> str:
    """`best` is what can still be earned."""
    return (
        _("No medal is in reach"),
        _("Silver is out of reach"),
        _("Gold is out of reach"),
    )[best]
