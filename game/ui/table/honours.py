"""What a finished game has earned."""

from functools import partial

import sprites
from game.storage.rating import ratings, suggested_rival
from game.ui.i18n import _, signed
from game.ui.routes import Award
from game.ui.scene import Host, rating_table
from game.ui.wording import words


def rating_award(app: Host, id: str) -> list[Award]:
    """Empty if that game was not rated."""
    rated = ratings(app.store.history())
    if not (rating := next((each for each in rated if each.game.id == id), None)):
        return []
    rival = suggested_rival(rated, rating_table(app))
    template = _("Your rating: {rating} ({change})")
    if rating.provisional:
        template = _("Your rating: about {rating} ({change})")
    title = template.format(rating=rating.value, change=signed(rating.change))
    text = _("An even match for you now: {name}.").format(name=words.level_name(rival))
    return [Award(partial(sprites.rival_portrait, rival), title, text)]
