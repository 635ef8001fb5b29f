"""What a finished game has earned: a medal, a new quarter, achievements and records."""

from collections.abc import Iterator, Sequence
from functools import partial

import sprites
from game.campaign.achievements import ACHIEVEMENTS, RECORDS, Played, record_for
from game.campaign.challenges import QUARTERS, WINS_TO_OPEN, quarters_open
from game.storage import FinishedGame, Store
from game.storage.campaign import medals_in
from game.ui.i18n import _
from game.ui.routes import Award
from game.ui.wording import campaign as words
from game.ui.wording.goals import medal_name
from game.ui.wording.rivals import rival_line
from sprites.badges import badge, hung_medal

_CATCH_UP_SECONDS = 0.3
_GAMES_BEFORE_A_RECORD = 5
"""Among a person's first games, nearly every one would set some."""
RECORD_ICONS = dict(zip(RECORDS, ("point", "tall", "district", "floor"), strict=True))


def awards_for(store: Store, game_id: str) -> list[Award]:
    history = store.history()
    at = next((at for at, game in enumerate(history) if game.id == game_id), None)
    if at is None:
        return []
    games = history[at:]
    store.figures.read(store.figures.unread(games), _CATCH_UP_SECONDS)
    played = store.figures.played(games)
    # An older game that is still unread may hold the record.
    records = () if store.figures.unread(games) else _records(played)
    return [*_of_the_campaign(store, games), *_achievements(played), *records]


def _of_the_campaign(store: Store, games: Sequence[FinishedGame]) -> Iterator[Award]:
    game = games[0]
    if not (game.challenge and game.medal):
        return
    name = words.challenge_name(game.challenge)
    yield Award(partial(hung_medal, game.medal), medal_name(game.medal), name)
    opened = quarters_open(medals := store.campaign.medals())
    if game.challenge in medals_in(games[1:]):
        return
    others = {id: medal for id, medal in medals.items() if id != game.challenge}
    if QUARTERS[-1].wins(others) < WINS_TO_OPEN <= QUARTERS[-1].wins(medals):
        text = _("All eight quarters are won. Now turn them to gold.")
        yield Award(partial(sprites.icon, "crown"), _("The city is yours"), text)
    elif opened > quarters_open(others):
        rival = QUARTERS[opened - 1].rival
        title = _("A new quarter: {name}").format(name=words.quarter_name(opened - 1))
        line = _("“{line}”").format(line=rival_line(rival))
        yield Award(partial(sprites.rival_portrait, rival), title, line)


def _achievements(played: Sequence[Played]) -> Iterator[Award]:
    for each in ACHIEVEMENTS:
        if each.standing(played).game == played[-1].id:
            name, text = words.achievement_name(each), words.achievement_words(each)
            yield Award(partial(badge, each.id), name, text)


def _records(played: Sequence[Played]) -> Iterator[Award]:
    if sum(bool(game.figures) for game in played) <= _GAMES_BEFORE_A_RECORD:
        return
    for measure in RECORDS:
        if (best := record_for(measure, played)).game == played[-1].id:
            text = f"{words.record_name(measure)}: {words.record_words(measure, best.value)}"
            yield Award(partial(sprites.icon, RECORD_ICONS[measure]), _("A new record"), text)
