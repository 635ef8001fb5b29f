"""What any scene may need, made while the window has time to spare."""

from itertools import product

import sprites
from game.ui.i18n import listed
from game.ui.kit.ahead import Steps
from game.ui.kit.theme import Type


def common_pictures() -> Steps:
    """The models that icons and emblems of any size are shrunk from."""
    yield listed(["a", "b"])  # the first one reads the language's data
    for name, px in product(sprites.ICONS, (Type.SMALL, Type.TITLE)):
        yield sprites.icon(name, px)
    yield from (sprites.emblem(arms, Type.SMALL) for arms in sprites.ARMS)
