"""What the rivals say of themselves."""

from game.play.rivals import RIVALS, Style
from game.ui.i18n import _


def rival_line(name: str) -> str:
    return {
        "clover": _("I only came to plant the window boxes. Shall we learn this together?"),
        "hazel": _("Small cards, won early, pay for everything later."),
        "moss": _("Good neighbours share a colour. I like a district that spreads."),
        "fern": _("Build fast, and be home for supper. I will end this before you are ready."),
        "rowan": _("Why take more ground, when there is all that sky?"),
        "sorrel": _("By the middle of the game, every move of mine pays three times."),
        "juniper": _("Count your resources in my district. I already have."),
        "yew": _("I have watched this city grow for a very long time. Take your time."),
    }[name]


def _style(name: str) -> Style:
    return next(rival.style for rival in RIVALS if rival.name == name)


def style_words(name: str) -> str:
    return {
        Style.NONE: _("Plays a bit of everything"),
        Style.TOWERS: _("Plays for towers"),
        Style.DISTRICTS: _("Plays for districts"),
        Style.BONUSES: _("Plays for bonuses"),
        Style.QUICK_END: _("Plays for a quick end"),
    }[_style(name)]


def style_name(name: str) -> str:
    return {
        Style.NONE: _("All-rounder"),
        Style.TOWERS: _("Towers"),
        Style.DISTRICTS: _("Districts"),
        Style.BONUSES: _("Bonuses"),
        Style.QUICK_END: _("A quick end"),
    }[_style(name)]
