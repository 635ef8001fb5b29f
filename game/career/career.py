"""Starts, resumes, gives up and finishes the person's games, and says what they add up to."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

from game.campaign.achievements import Study
from game.campaign.challenges import CHALLENGES
from game.campaign.deals import new_try, proofs
from game.campaign.medals import tallies_of
from game.campaign.tally import Tallies
from game.career.current import CurrentGame, Keeping
from game.career.daily import Daily, daily_standing
from game.career.earned import Earned, Reckoning, Steps, earned_by
from game.career.friend import FriendsChallenge
from game.career.games import FinishedGame, FinishedGames, UnfinishedGame
from game.career.learning import path_so_far
from game.career.rating import Rating, ratings, suggested_rival
from game.career.stakes import Help, Stakes, medal_of, with_help
from game.career.trophies import Trophies, studies
from game.coach.path import LearnersPath
from game.coach.progress import Progress
from game.play.daily import daily_seats, daily_seed
from game.play.live_game import new_record
from game.play.looks import looks_at
from game.play.protocols import Engine
from game.play.rivals import LADDER, RIVAL_NAMES, plays_as_today, ratings_with
from game.play.seats import PlayerSpec, Seats, networks_key, seats_of
from game.rules import Game, Record
from game.rules.record import Variation
from game.storage import Save, SavedGame, Store, Unreadable
from game.storage.summary import Summary, summarise

_DEALT = 3
"""So many entries of a log fix the city and the supply."""
_DAYS_AHEAD = 2
"""A friend's clock can be up to 26 hours ahead."""


class Career:
    """What needs the database raises `Unreadable` if that cannot be read. A free game does not."""

    def __init__(self, store: Store, engine: Engine) -> None:
        self._store, self._engine = store, engine
        self._finished = FinishedGames(store.history)
        self._rated: tuple[list[FinishedGame], list[Rating]] = [], []

    # Reading, which never writes

    def history(self) -> list[FinishedGame]:
        """Newest first."""
        return self._finished.all()

    def unfinished(self, elsewhere: bool = False) -> list[UnfinishedGame]:
        """Newest first. With `elsewhere`, also those that another running copy has open."""
        saves = (each for each in self._store.saves.games() if elsewhere or not each.elsewhere)
        return [self._as_of_today(each) for each in saves if not each.over]

    def open_rated_game(self) -> UnfinishedGame | None:
        """There is only one at a time, so that a loss cannot be put off for good."""
        return next((each for each in self.unfinished(True) if each.stakes.loss_counts), None)

    def would_be_rated(self, seats: Seats) -> bool:
        return Stakes.of(self._against_today(new_record(seats, True), seats)).rated

    def own_game(self, record: Record) -> FinishedGame | None:
        # Opening a game asks several times, and listing thousands of files is slow.
        listed = self._among(self._finished.last_listed, record)
        return listed or self._among(self.history(), record)

    def _among(self, games: Iterable[FinishedGame], record: Record) -> FinishedGame | None:
        seats = seats_of(record.seats)
        for game in games:
            if (game.seed, game.seats) == (record.seed, seats):
                kept = self._store.history.load(game.id)
                if kept and kept.log == record.log:
                    return game
        return None

    def kept_variations(self, record: Record) -> tuple[Variation, ...] | None:
        """None if it is not a kept game. A copy of one may have others than its file."""
        own = self.own_game(record)
        kept = own and self._store.history.load(own.id)
        return kept.variations if kept else None

    def is_own(self, record: Record) -> bool:
        """Whether it was played at this computer."""
        return self._id_of(record) is not None

    def file_of(self, record: Record) -> Path | None:
        """None for somebody else's game, and for one that the disk has refused so far."""
        id = self._id_of(record)
        path = self._store.record_path(id) if id else None
        return path if path and os.path.exists(path) else None

    def _id_of(self, record: Record) -> str | None:
        began = record.seats, record.seed, record.date
        for each in self.unfinished(True):
            if (each.record.seats, each.record.seed, each.record.date) == began:
                return each.id
        finished = self.own_game(record)
        return finished.id if finished else None

    @property
    def rating_table(self) -> Mapping[str, float]:
        """Of the computer players, as they are today."""
        return ratings_with(self._engine.network_id(PlayerSpec(RIVAL_NAMES[-1])))

    def ratings(self) -> list[Rating]:
        """One for each rated game, oldest first."""
        if (history := self.history()) != self._rated[0]:
            self._rated = history, ratings(history)
        return self._rated[1]

    def next_rival(self) -> str:
        return suggested_rival(self.ratings(), self.rating_table)

    def trophies(self) -> Trophies:
        return Trophies(self._store, self.history())

    def path(self) -> LearnersPath:
        return path_so_far(self._store.progress.read(), self.history())

    def daily(self, day: date) -> Daily:
        return daily_standing(day, self._store, self.history(), self.unfinished(True))

    def daily_to_come(self, seed: int | None) -> Daily | None:
        """The daily deal of that number, if the person's one try at it is not over."""
        days = (date.today() + timedelta(ahead) for ahead in range(_DAYS_AHEAD + 1))
        dailies = (self.daily(day) for day in days if daily_seed(day) == seed)
        return next((daily for daily in dailies if not daily.spent), None)

    def games_on(self, deal: Record | int) -> list[UnfinishedGame]:
        """The unfinished games whose cards that record, or that deal number, shows."""
        seed, dealt = (deal, ()) if isinstance(deal, int) else (deal.seed, deal.log[:_DEALT])
        return [
            each
            for each in self.unfinished(True)
            if (seed is not None and each.record.seed == seed)
            or (len(dealt) == _DEALT and each.record.log[:_DEALT] == dealt)
        ]

    # Starting

    def start(self, record: Record, seats: Seats = ()) -> CurrentGame:
        """`seats` may name networks' files."""
        seats, settings = seats or seats_of(record.seats), self._store.settings
        if record.screens is None:
            record = replace(record, screens=settings.screens)
        record = replace(
            self._against_today(record, seats),
            screens=record.screens and Stakes.of(record).may_have_screens,
            looks=tuple(map(str, looks_at(seats, record.looks, settings.people))),
        )
        save = self._store.saves.new()
        self._store.network_files.keep(save.id, seats)
        return self._current(self._with_help_elsewhere(save.id, record, 0), seats, save)

    def start_free(
        self, seats: Seats, draft: bool, seed: int | None, casual: bool, to_beat: int | None = None
    ) -> CurrentGame:
        """A deal that is asked for by its number is a known one."""
        if seed is not None:
            self.reveal(seed)
        record = replace(new_record(seats, draft, seed), to_beat=to_beat)
        return self.start(replace(record, known_deal=seed is not None, casual=casual), seats)

    def start_daily(
        self, day: date, casual: bool = False, to_beat: int | None = None
    ) -> CurrentGame | None:
        """Goes on with the first try, begins it, or else deals the day's cards for practice.

        None if the first try is open in another copy.
        """
        daily, seats = self.daily(day), daily_seats(day, self._store.settings.name)
        if daily.going_on:
            return self.resume(daily.going_on.id, to_beat)
        if daily.spent:
            return self.start_free(seats, True, daily_seed(day), False, to_beat)
        self._store.dailies.begin(day)
        record = new_record(seats, True, daily_seed(day))
        record = replace(record, daily=day, known_deal=daily.known, casual=casual, to_beat=to_beat)
        game = self.start(record)
        game.live.save()  # it begins when the cards are seen
        return game

    def accept(self, challenge: FriendsChallenge) -> CurrentGame:
        """A friend has seen the deal, so it is a known one."""
        seats = challenge.seats(self._store.settings.name)
        self.reveal(challenge.seed)
        record = new_record(seats, challenge.draft, challenge.seed)
        return self.start(replace(record, known_deal=True, to_beat=challenge.score))

    def start_challenge(self, id: str) -> CurrentGame:
        """On the next of its deals, in place of any unfinished try."""
        tries, deals = self._store.campaign.count_try(id), proofs(id)
        record = new_try(CHALLENGES[id], deals[tries % len(deals)], self._store.settings.name)
        met = tries >= len(deals) or any(game.seed == record.seed for game in self.history())
        for each in self.unfinished():
            if each.stakes.challenge_id == id:
                self.give_up(each.id)
        if self.games_on(record):  # in another copy
            self.reveal(record)
        return self.start(replace(record, known_deal=met))

    def restart(self, id: str, record: Record, seats: Seats) -> CurrentGame:
        """Gives the game up, and begins the same deal again."""
        self.give_up(id)
        again = new_record(seats, record.draft, record.seed)
        again = replace(again, screens=record.screens, looks=record.looks, casual=record.casual)
        return self.start(replace(again, known_deal=True, to_beat=record.to_beat), seats)

    def practise(self, record: Record) -> CurrentGame:
        """Nothing of it is kept."""
        return CurrentGame(record, seats_of(record.seats), self._engine)

    def resume(self, id: str, to_beat: int | None = None) -> CurrentGame | None:
        """None if the game is gone, or open in another copy. `to_beat` is a friend's score."""
        if not (claimed := self._claim(id)):
            return None
        save, game = claimed
        record = game.record if to_beat is None else replace(game.record, to_beat=to_beat)
        current = self._current(record, self.seats_in(id, seats_of(record.seats)), save)
        if record != game.record:
            current.live.save()
        return current

    def seats_in(self, id: str, seats: Seats) -> Seats:
        """With the networks' files that they had in that game."""
        with suppress(Unreadable):  # they then play with the usual one, and the game is not rated
            return self._store.network_files.restore(id, seats)
        return seats

    def reveal(self, deal: Record | int) -> None:
        """The person is about to see its cards."""
        seed = deal if isinstance(deal, int) else deal.seed
        self._store.known_deals.note(seed, [each.id for each in self.games_on(deal)])

    # Ending

    def give_up(self, id: str) -> None:
        """Throws an unfinished game away or, if that would hide a loss, resigns it."""
        claimed = self._claim(id)
        if claimed and claimed[1].giving_up_resigns:
            save, game = claimed
            self.finish(save, game.record, game.record.replay())
            save.close()
        else:
            self._store.saves.discard(id)

    def finish(self, save: Save, record: Record, game: Game) -> Earned:
        """A game that is not played to its end is resigned."""
        return self._end(save, record, game, tallies_of(record)).earned

    def _end(self, save: Save, record: Record, game: Game, tallies: Tallies) -> Reckoning:
        """Stores the result at once. What it has earned follows from that, and can wait."""
        summary = _summary(record, game, datetime.now(), tallies)
        save.finish(record, game, summary)
        return Reckoning(self._reckon(FinishedGame.of(save.id, summary), record, tallies))

    def _reckon(self, ended: FinishedGame, record: Record, tallies: Tallies) -> Steps[Earned]:
        yield  # the frame that stored it has done enough
        history = self.history()
        # A copy of a game that is already there is not listed.
        game = next((each for each in history if each.id == ended.id), ended)
        yield
        rated = self.ratings()
        yield
        tally = tallies.through(record.log)[-1] if game.stakes.challenge else None
        earned = yield from earned_by(game, tally, history, rated, self._store, self.rating_table)
        yield
        self._store.history.update_index()
        return earned

    def catch_up(self) -> None:
        """Does what a run that was cut short left undone."""
        for each in self._store.saves.games():
            if each.over and not each.elsewhere and (resumed := self._store.saves.resume(each.id)):
                save, saved = resumed
                game = saved.record.replay()
                summary = saved.summary or _summary(
                    saved.record, game, saved.modified, tallies_of(saved.record)
                )
                save.finish(saved.record, game, summary)
                save.close()
        self._store.history.update_index()
        with suppress(Unreadable):  # the next run keeps them
            self.trophies().keep()

    def note_try(self, puzzle_id: str, right: bool) -> list[Study]:
        """At a lesson or a puzzle. Returns the achievements that it has earned."""
        progress, had = self._store.progress, None
        with suppress(Unreadable):  # they then show on their own page, once that can be read
            had = studies(progress.read())
        progress.note_try(puzzle_id, right)
        now = studies(Progress(solved=[puzzle_id] if right else []))
        return [each for each, won in now.items() if won and had and not had[each]]

    # The terms on which a stored game goes on

    def _claim(self, id: str) -> tuple[Save, UnfinishedGame] | None:
        if not (resumed := self._store.saves.resume(id)):
            return None
        save, saved = resumed
        if saved.over:
            save.close()
            self.catch_up()
            return None
        return save, self._as_of_today(saved)

    def _current(self, record: Record, seats: Seats, save: Save) -> CurrentGame:
        keeping = Keeping(save, self._with_help_elsewhere, self._end)
        return CurrentGame(record, seats, self._engine, keeping)

    def _as_of_today(self, saved: SavedGame) -> UnfinishedGame:
        record = self._with_help_elsewhere(saved.id, saved.record, saved.round)
        seats = self.seats_in(saved.id, seats_of(record.seats))
        names = [seat.computer.name for seat in seats if seat.computer]
        same = all(plays_as_today(name, record.ladder) for name in names)
        if not same or record.network != self._networks(seats):
            record = replace(record, ladder=0)
        screens = self._store.settings.screens if record.screens is None else record.screens
        record = replace(record, screens=screens and Stakes.of(record).may_have_screens)
        return UnfinishedGame(**vars(replace(saved, record=record)))

    def _with_help_elsewhere(self, id: str, record: Record, round: int) -> Record:
        known = self._store.known_deals
        with suppress(Unreadable):  # it is asked again at every save
            if known.seen_during(id):
                return with_help(record, Help.OPEN_HANDS, round)
            if record.seed in known:
                return replace(record, known_deal=True)
        return record

    def _against_today(self, record: Record, seats: Seats) -> Record:
        return replace(record, network=self._networks(seats), ladder=LADDER)

    def _networks(self, seats: Seats) -> str | None:
        ids = [self._engine.network_id(seat.computer) if seat.computer else None for seat in seats]
        return networks_key(ids)


def _summary(record: Record, game: Game, ended: datetime, tallies: Tallies) -> Summary:
    return replace(summarise(record, game, ended), medal=medal_of(record, tallies))
