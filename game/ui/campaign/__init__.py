"""The campaign's map, a challenge's table, and the page of achievements."""

from game.ui.campaign.achievements import AchievementsDialog
from game.ui.campaign.map_scene import CampaignScene
from game.ui.campaign.mode import ChallengeMode, challenge_record

__all__ = ["AchievementsDialog", "CampaignScene", "ChallengeMode", "challenge_record"]
