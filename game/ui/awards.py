"""What a finished game has earned, as pictures and words."""

from collections.abc import Iterator
from functools import partial

import sprites
from game.campaign.achievements import RECORDS
from game.campaign.challenges import QUARTERS
from game.career import Earned
from game.ui.i18n import _, signed
from game.ui.routes import Award
from game.ui.wording import campaign as words
from game.ui.wording.goals import medal_name
from game.ui.wording.rivals import rival_line
from game.ui.wording.words import level_name
from sprites.badges import badge, hung_medal

RECORD_ICONS = dict(zip(RECORDS, ("score", "tall", "district", "floor"), strict=True))


def awards_for(earned: Earned) -> list[Award]:
    return [*_of_the_campaign(earned), *_of_the_game(earned), *_of_the_rating(earned)]


def _of_the_campaign(earned: Earned) -> Iterator[Award]:
    if earned.medal:
        name = words.challenge_name(earned.game.stakes.challenge_id or "")
        yield Award(partial(hung_medal, earned.medal), medal_name(earned.medal), name)
    if earned.campaign_won:
        text = _("You have medals in all eight quarters. Now turn them to gold.")
        yield Award(partial(sprites.icon, "crown"), _("The city is yours"), text)
    if (opened := earned.quarter_opened) is not None:
        rival = QUARTERS[opened].rival
        title = _("A new quarter: {name}").format(name=words.quarter_name(opened))
        line = _("“{line}”").format(line=rival_line(rival))
        yield Award(partial(sprites.rival_portrait, rival), title, line)


def _of_the_game(earned: Earned) -> Iterator[Award]:
    for each in earned.achievements:
        name, text = words.achievement_name(each), words.achievement_words(each)
        yield Award(partial(badge, each.id), name, text)
    for measure, value in earned.records.items():
        text = f"{words.record_name(measure)}: {words.record_words(measure, value)}"
        yield Award(partial(sprites.icon, RECORD_ICONS[measure]), _("A new record"), text)


def _of_the_rating(earned: Earned) -> Iterator[Award]:
    if rating := earned.rating:
        template = _("Your rating: {rating} ({change})")
        if rating.provisional:
            template = _("Your rating: about {rating} ({change})")
        title = template.format(rating=rating.value, change=signed(rating.change))
        text = _("An even match for you now: {name}.").format(name=level_name(earned.next_rival))
        yield Award(partial(sprites.rival_portrait, earned.next_rival), title, text)
