"""The campaign in the window: its map, a challenge's goals, and the achievements."""

from game.ui.campaign.achievements import AchievementsDialog
from game.ui.campaign.goals import Goals
from game.ui.campaign.map_scene import CampaignScene

__all__ = ["AchievementsDialog", "CampaignScene", "Goals"]
