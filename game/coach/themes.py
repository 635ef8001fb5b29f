"""What a decision was about, and what to do better in it."""

from enum import Enum


class Theme(Enum):
    """Stored with puzzles, and with each reviewed game's errors."""

    DISTRICT = "district"
    CARDS = "cards"
    BONUS = "bonus"
    SUPPLY = "supply"
    PASSED = "passed"
    TIMING = "timing"
    POINTS = "points"
    NEW_HAND = "new_hand"
    CHANCE = "chance"
    DRAFT = "draft"


class Idea(Enum):
    """What the better move does. Unlike a theme it has a direction, so it can be advice."""

    GAIN_DISTRICT = Theme.DISTRICT, "gain"
    LET_DISTRICT_WAIT = Theme.DISTRICT, "wait"
    SCORE_CARDS = Theme.CARDS, ""
    WIN_BONUS = Theme.BONUS, ""
    RESTOCK = Theme.SUPPLY, ""
    WITHHOLD = Theme.PASSED, ""
    KEEP_TILES = Theme.TIMING, "keep"
    RETURN_TILES = Theme.TIMING, "return"
    END_SOONER = Theme.TIMING, "sooner"
    PLAY_ON = Theme.TIMING, "longer"
    SCORE_POINTS = Theme.POINTS, ""
    SPEND_NEW_HAND = Theme.NEW_HAND, "spend"
    SAVE_NEW_HAND = Theme.NEW_HAND, "save"
    DRAFT = Theme.DRAFT, ""
    LOOK_AHEAD = Theme.CHANCE, ""
    """Nothing that the move plainly does accounts for it."""

    @property
    def theme(self) -> Theme:
        return self.value[0]
