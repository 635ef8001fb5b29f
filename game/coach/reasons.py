"""An account in at most three sentences. Each figure in them is one that it has counted."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.coach.account.figures import Account, Detail, Kind, Row, Split, bonus_won
from game.coach.account.kinds import OTHER_SHARE
from game.coach.levers import LONGER, Lever, lever_of
from game.coach.maxims import cuts, joins, takes_lead
from game.coach.phrases import (
    Amount,
    Effect,
    Phrase,
    Seat,
    Share,
    Value,
    points,
    unknown_in,
    where,
)
from game.coach.themes import Idea
from game.play.books import Source
from game.rules import Character, Item, Keep, Play, Redraw, Return, Take, Tile, View
from game.rules.preview import preview
from game.rules.refusals import N_

BETTER_MOVE = Phrase(N_("The better move"))
_PLAYED_MOVE, _OTHER_MOVE = Phrase(N_("The played move")), Phrase(N_("The other move"))
_MOST_SENTENCES = 3
_STANDS_OUT = 0.55
"""The share of the largest row that another must have, to be told in its place or beside it."""
_LEADS = 0.8
"""The same, to be told as the cause, and not as one of many."""
_WORTH_A_WORD, _SMALL_WAY, _TOKEN = 1.5, 1.2, 2
"""In points."""
_MORE_BUILDS = 0.45


class Reason(NamedTuple):
    sentence: Phrase
    idea: Idea = Idea.LOOK_AHEAD
    row: Row | None = None
    """The one that it tells of."""


def reasons_for(
    account: Account, view: View, called: Phrase = BETTER_MOVE, chances: bool = True
) -> tuple[Reason, ...]:
    """The largest difference is first. Without `chances`, none tells how the game stands."""
    told = islice(_Teller(account, view).reasons(chances), _MOST_SENTENCES)
    worse = _PLAYED_MOVE if called is BETTER_MOVE else _OTHER_MOVE
    named: dict[str, Value] = {"move": called, "worse": worse, "who": Seat(view.seat)}
    return tuple(each._replace(sentence=each.sentence.given(**named)) for each in told)


def idea_in(account: Account, view: View) -> Idea:
    """A New Hand and the draft are their own lessons, whatever follows from them."""
    first = reasons_for(account, view)[0]  # always, so that a fault in its words shows here
    if isinstance(account.played.move, Redraw):
        return Idea.SAVE_NEW_HAND
    ideas = {Redraw: Idea.SPEND_NEW_HAND, Keep: Idea.DRAFT}
    return ideas.get(type(account.best.move), first.idea)


class _Teller:
    def __init__(self, account: Account, view: View) -> None:
        self.account, self.view = account, view
        self.played, self.best = account.played.move, account.best.move
        self.card = self.best.card if isinstance(self.best, Play) else None
        self.longer = account.best.rounds - account.played.rounds
        self.lure = round(account.played.at_once - account.best.at_once)
        """The points that the worse move gains more at once."""
        self._lever_told = False
        self.given_back = self._given_back()

    def _given_back(self) -> Row | None:
        """The district in which the worse move's gain at once is all taken back."""
        for row in self.account.rows:
            lost = row.sure and -row.played.points > row.best.points and row.points >= _WORTH_A_WORD
            if lost and row.subject.district and self._tempts(row):
                return row if 0 < self.lure <= round(row.points) else None
        return None

    def reasons(self, chances: bool) -> Iterator[Reason]:
        account = self.account
        causes = [row for row in account.rows if row is not self.given_back]
        least = min(causes[0].points, max(_STANDS_OUT * causes[0].points, _WORTH_A_WORD))
        told = [row for row in causes if row.sure and row.kind is not Kind.LATER]
        rows = [row for row in told if row.points >= max(least, 0.5)]
        even = account.turns_on_chances and not (rows and rows[0].points >= _WORTH_A_WORD)
        ending = [*self._ending()] if chances else []
        if account.split or even:
            yield from ending or [
                _split(account.split, chances) if account.split else self._chances()
            ]
            yield from self._lure()
            return
        if account.rows[0] is self.given_back:
            yield from self._lure()
            if rows and not rows[0].kind.is_now:
                yield self._later(rows[0], besides=True)
            elif (lever := self._lever()) and self._builds_more_with(lever):
                said = Phrase(N_("{lever}, so you can build more."), lever=lever.clause)
                yield Reason(said, lever.idea)
            return
        if rows and rows[0].kind.is_now:
            yield from self._at_once(rows[0])
        else:
            is_plain = rows and rows[0].points >= _LEADS * causes[0].points
            yield self._later(rows[0]) if is_plain else self._spread(told)
            yield from self._lure()
        if not any(row.kind is Kind.LAST_ROUNDS for row in rows[:1]):
            yield from ending
        for row in (each for each in rows[1:2] if not each.kind.is_family):
            if not row.kind.is_now:
                yield self._later(row, besides=True)
            elif account.best.at_once > account.played.at_once and not rows[0].kind.is_now:
                yield next(self._at_once(row))

    def _ending(self) -> Iterator[Reason]:
        """If playing on would gain nothing on the rivals, and win less often."""
        best, played = self.account.best, self.account.played
        in_time = self.account.gap > best.at_once - played.at_once - 1
        wins = best.chance >= max(0.5, played.chance + 0.1)
        if in_time and wins and best.rounds < LONGER <= -self.longer:
            template = N_("{move} makes this round the last: it wins {best} of games, not {other}.")
            sentence = Phrase(template, best=Share(best.chance), other=Share(played.chance))
            yield Reason(sentence, Idea.END_SOONER)

    def _lever(self, kind: Kind | None = None) -> Lever | None:
        """It is told once."""
        lever = None if self._lever_told else lever_of(self.account, kind)
        self._lever_told |= bool(lever)
        return lever

    def _with_lever(self, template: str) -> Iterator[Reason]:
        if lever := self._lever():
            yield Reason(Phrase(template, lever=lever.clause), lever.idea)

    def _at_once(self, row: Row) -> Iterator[Reason]:
        best, played = self.account.best, self.account.played
        detail, idea = self._detail(_largest_part(row))
        template = N_("{move} gains {points} on the best rival at once, where the other gains {n}.")
        if isinstance(self.best, Return):
            template, idea = (
                N_("{move} scores {points} for returned tiles, not {n}."),
                Idea.RETURN_TILES,
            )
            builds = Amount(Item.TILE, round(sum(played.actions[1:])))
            spare = Phrase(N_("There is time to build only about {tiles} anyway."), tiles=builds)
            detail = spare if played.tiles > builds.number > 0 else None
        elif isinstance(self.played, Redraw) and best.at_once - played.at_once < _TOKEN + 0.5:
            template = N_(
                "{move} saves the 2 points of a New Hand, which is unlikely to win them back."
            )
        elif isinstance(self.played, Redraw):
            template = N_(
                "{move} gains {points} on the best rival at once, where a New Hand gains about "
                "{n}, counting the 2 points for its token."
            )
        elif isinstance(self.best, Redraw):
            template = N_(
                "{move} finds a stronger card: even after the 2 points for the token, it gains "
                "about {points} on the best rival at once, where the other gains {n}."
            )
            detail = None
        own, other = round(best.at_once), round(played.at_once)
        if own > other:
            yield Reason(Phrase(template, points=points(own, signed=True), n=other), idea, row)
        else:  # the row is only a part of what the moves do at once
            template = _IN_PART.get(idea, _IN_PART[Idea.SCORE_POINTS])
            yield Reason(Phrase(template, lead=_lead(row)), idea, row)
        if detail:
            yield Reason(detail, idea, row)
        yield from self._lure()

    def _detail(self, detail: Detail) -> tuple[Phrase | None, Idea]:
        """Where most of a difference at once lies."""
        source, card = (detail.origin.source, detail.origin.card) if detail.origin else (None, None)
        place = where(detail.origin.district if detail.origin else None, self.view.city)
        idea = _IDEAS.get(source, Idea.SCORE_POINTS)
        template = self._in_district(detail) if place else _DETAILS.get(source)
        if isinstance(self.played, Redraw) and detail.best < 1:
            template = None  # a new hand's play is not known
        elif source is Source.END_CARD and isinstance(card, Tile):
            template = N_("Card {card} ({effect}) makes {gap} of that difference.")
            if card == self.card and not detail.played:
                template = N_("It wins card {card} ({effect}), worth {gap} already.")
        effect, gap = Effect(card) if isinstance(card, Tile) else None, points(detail.points)
        said = template and Phrase(
            template, card=card or self.card, effect=effect, gap=gap, where=place
        )
        return said or None, idea

    def _in_district(self, detail: Detail) -> str:
        assert detail.origin and detail.origin.district
        if detail.best < -detail.played:
            return N_("{worse} loses ground {where}.")
        if isinstance(self.best, Play) and self.best.tile:
            outcome = preview(self.view, self.best)
            if self.best.tile.colour is not detail.origin.district.colour:
                if cuts(self.view, outcome):
                    return N_("Its other colour cuts {card} out of a rival's district.")
            elif joins(self.view, outcome):
                return N_("It joins buildings {where}, and you lead them all.")
            elif takes_lead(self.view, outcome):
                return N_("It makes you the leader {where}.")
        return N_("The largest part of that is {where}.")

    def _lure(self) -> Iterator[Reason]:
        account, rounds, lure = self.account, self.account.level_after, self.lure
        template = N_("{worse} gains {points} more at once, but that does not last.")
        if row := self.given_back:
            template = N_("{worse} gains {points} more at once, but later loses {n} more {where}.")
            place = where(row.subject.district, self.view.city)
            sentence = Phrase(template, points=points(lure), n=round(row.points), where=place)
            yield Reason(sentence, Idea.LET_DISTRICT_WAIT, row)
            return
        if account.gap < 1:
            template = N_("{worse} gains {points} more at once, but wins less often.")
        elif rounds == 1:
            template = N_("{worse} gains {points} more at once, but is overtaken next round.")
        elif rounds and lure > 1:
            template = N_(
                "{worse} gains {points} more at once, but is overtaken in about {n} rounds."
            )
        if lure > 0:
            yield Reason(Phrase(template, points=points(lure), n=rounds))

    def _values(self, row: Row) -> dict[str, Value]:
        card = row.subject.card
        return {
            "card": card,
            "effect": Effect(card) if isinstance(card, Tile | Character) else None,
            "rival": Phrase(N_("a rival")) if row.rival is None else Seat(row.rival),
            "share": _likely(row.played.share),
            "where": where(row.subject.district, self.view.city),
        }

    def _later(self, row: Row, besides: bool = False) -> Reason:
        if direct := self._direct(row):
            clause, idea = Phrase(direct[0], **self._values(row)), direct[1]
            self._lever_told |= idea is Idea.WIN_BONUS  # it would name the same card again
            return Reason(Phrase("{clause}: {lead}.", clause=clause, lead=_lead(row)), idea, row)
        lever = None if row.subject.mine is False else self._lever(row.kind)
        template = N_("{lever}, so {outcome}: {lead}.")
        if lever and lever.idea is Idea.RESTOCK and not self._stocks_explain(row):
            template = N_("{lever}, and later {outcome}: {lead}.")
        if not lever:
            template = N_("{move} pays off later, when {outcome}: {lead}.")
            template = N_("Besides, {outcome}: {lead}.") if besides else template
        outcome = self._outcome(row)
        sentence = Phrase(template, lever=lever and lever.clause, outcome=outcome, lead=_lead(row))
        return Reason(sentence, lever.idea if lever else Idea.LOOK_AHEAD, row)

    def _more_builds(self, soon: bool) -> bool:
        """Whether the seat builds so much more often that a player would notice."""
        played, best = (
            it.builds_soon if soon else sum(it.actions[1:])
            for it in (self.account.played, self.account.best)
        )
        return best - played >= _MORE_BUILDS

    def _builds_more_with(self, lever: Lever) -> bool:
        supplies = self.account.better_stocked and lever.idea is not Idea.LOOK_AHEAD
        return supplies and (self._more_builds(soon=True) or self._more_builds(soon=False))

    def _stocks_explain(self, row: Row) -> bool:
        """Whether the counts tie that row to holding more, or nothing else could explain it."""
        plays = (each for each in (self.played, self.best) if isinstance(each, Play))
        if row.subject.card and any(row.subject.card in (it.card, it.tile) for it in plays):
            return False
        tied = self.account.better_stocked or row.kind in (Kind.STOCKS, Kind.BUILDS, Kind.RETURNS)
        return tied or isinstance(self.best, Take | Keep)

    def _outcome(self, row: Row) -> Phrase:
        if row.kind in _BETTER_BUILDS and not self._more_builds(row.kind is Kind.STOCKS):
            return Phrase(_BETTER_BUILDS[row.kind])
        seats = enumerate(self.view.seats)
        owner = next(
            (at for at, each in seats if row.subject.card in (*each.cards, *each.characters)), None
        )
        is_mine = None if owner is None else owner == self.view.seat
        return Phrase(_outcome(row, self.longer > 0, is_mine), **self._values(row))

    def _direct(self, row: Row) -> tuple[str, Idea] | None:
        """For a row about the end, or the very card, tile or district that a move takes up."""
        card, played, best = row.subject.card, self.played, self.best
        is_rivals = row.played.points <= -1 and not row.subject.mine
        if row.kind is Kind.LAST_ROUNDS and not isinstance(best, Return):
            if self.longer > 0:
                return N_("{move} keeps the game going, while you gain most"), Idea.PLAY_ON
            return N_("{move} ends the game sooner, before a rival gains more"), Idea.END_SOONER
        if row.kind is Kind.NEW_HANDS and isinstance(best, Redraw):
            template = N_(
                "{move} looks for a better card, with a token that you would spend anyway"
            )
            return template, Idea.SPEND_NEW_HAND
        if row.subject.district and self._tempts(row):
            template = N_("{move} holds back {where}, as you can still gain there later")
            if -row.played.points > row.best.points:
                template = N_("{move} holds back {where}, as a gain there now is taken back later")
            return template, Idea.LET_DISTRICT_WAIT
        if card and card == bonus_won(best) and row.kind is Kind.BONUS_CARD:
            template = N_("{move} wins the bonus of {card} ({effect})")
            if is_rivals:
                template = N_("{move} wins the bonus of {card} ({effect}), which {rival} would get")
            return template, Idea.WIN_BONUS
        if isinstance(best, Keep) and isinstance(card, Character) and not is_rivals:
            template = N_("{move} rewards the same action as {card}, so you take it more often")
            return (template, Idea.DRAFT) if card.action is best.character.action else None
        if card and card == self.card:
            if row.kind is Kind.END_CARD and isinstance(best, Play) and best.tile:
                template = N_("{move} wins card {card} ({effect}), which grows in worth")
                if is_rivals and -row.played.points > row.best.points:
                    template = N_("{move} wins card {card} ({effect}), which {rival} would get")
                return template, Idea.SCORE_CARDS
            return (_WITHHELD[row.kind], Idea.WITHHOLD) if is_rivals else None
        if card and isinstance(played, Play):
            if card == played.tile and is_rivals:
                template = N_("{move} keeps {card} out of the city, where {rival} may build on it")
                if row.kind is Kind.YIELD:
                    template = N_("{move} keeps {card} out of the city, where {rival} may use it")
                elif row.kind is not Kind.BUILD:
                    template = N_(
                        "{move} keeps {card} out of the city, where {rival} may win it ({effect})"
                    )
                return template, Idea.LOOK_AHEAD
            if card == played.card and row.subject.mine:
                return N_(
                    "{move} lets card {card} wait, as it may come back to you"
                ), Idea.LOOK_AHEAD
        return None

    def _tempts(self, row: Row) -> bool:
        """Whether only the worse move gains at once in a district of that colour."""
        played, best = self._gained_at_once(row)
        return played >= max(2, row.points / 2) and best < 1

    def _gained_at_once(self, row: Row) -> tuple[float, float]:
        """By the worse move and by the better, in districts of the row's colour."""
        assert row.subject.district
        details = (it for each in self.account.rows if each.kind.is_now for it in each.details)
        colours = ((it, it.origin and it.origin.district) for it in details)
        alike = [it for it, at in colours if at and at.colour is row.subject.district.colour]
        return sum(each.played for each in alike), sum(each.best for each in alike)

    def _spread(self, sure: list[Row]) -> Reason:
        """No cause stands out, but one that is sure serves as an example."""
        row = next((it for it in sure if it.points >= _SMALL_WAY and not it.kind.is_now), None)
        if row and (self._direct(row) or row.subject.mine is False):
            return self._later(row)  # no lever of the seat's own explains it
        lever = self._lever(row.kind if row else None)
        if row:
            template = N_("{lever}, and that pays in many ways; for one, {outcome}: {lead}.")
            if not lever:
                template = N_("{move} gains in many small ways; for one, {outcome}: {lead}.")
            outcome = self._outcome(row)
            said = Phrase(template, lever=lever and lever.clause, outcome=outcome, lead=_lead(row))
        elif not lever:
            said = Phrase(
                N_("{move} gains a little in several places, and no one cause stands out.")
            )
        else:
            template = N_("{lever}, and that pays off bit by bit over the rest of the game.")
            if self._builds_more_with(lever):
                template = N_("{lever}, so you build more, and that pays off bit by bit.")
            said = Phrase(template, lever=lever.clause)
        return Reason(said, lever.idea if lever else Idea.LOOK_AHEAD, row)

    def _chances(self) -> Reason:
        template = N_("{lever}, and wins more often for about the same lead.")
        if self.longer >= LONGER:
            return Reason(
                Phrase(template, lever=Phrase(N_("{move} keeps the game going"))), Idea.PLAY_ON
            )
        if self.longer <= -LONGER:
            return Reason(
                Phrase(template, lever=Phrase(N_("{move} ends the game sooner"))), Idea.END_SOONER
            )
        plain = Phrase(N_("{move} wins more often, for about the same lead."))
        return next(self._with_lever(template), Reason(plain))


_IDEAS: dict[Source | None, Idea] = {
    Source.END_CARD: Idea.SCORE_CARDS,
    Source.DISTRICT: Idea.GAIN_DISTRICT,
}
_IN_PART = {
    Idea.GAIN_DISTRICT: N_("{move} gains more at once in districts: {lead}."),
    Idea.SCORE_CARDS: N_("{move} gains more at once on end-game cards: {lead}."),
    Idea.SCORE_POINTS: N_("{move} takes more points at once: {lead}."),
}
_DETAILS: dict[Source | None, str] = {
    Source.FEE: N_("{worse} pays {gap} more for a lower number."),
    Source.BUILT_OVER: N_("{worse} hands a rival {gap} more for being built over."),
    Source.YIELD: N_("It takes {gap} more from yellow buildings."),
    Source.BONUS: N_("Your bonuses pay more for it."),
    Source.END_CARD: N_("The largest part of that is in end-game cards."),
    Source.DISTRICT: N_("The largest part of that is in districts."),
}
_WITHHELD = {
    Kind.BUILD: N_("{move} keeps {card} from {rival}, who would build on it ({share} likely)"),
    Kind.YIELD: N_("{move} keeps {card} from {rival}, who would exploit it ({share} likely)"),
    Kind.BONUS_CARD: N_("{move} keeps {card} from {rival}, who would win its bonus ({effect})"),
    Kind.END_CARD: N_("{move} keeps {card} from {rival}, who would win that card ({effect})"),
}
_BETTER_BUILDS = {
    Kind.STOCKS: N_("you can afford better builds in the next rounds"),
    Kind.BUILDS: N_("you can afford better builds all game long"),
}
_OUTCOMES = {
    Kind.RETURNS: N_("you have more tiles to return for points"),
    Kind.NEW_HANDS: N_("you need fewer New Hands"),
    Kind.YIELD: N_("you do better out of exploiting {card}"),
    Kind.DISTRICT: N_("you do better {where}"),
    Kind.LAST_ROUNDS: N_("the game ends before a rival gains more"),
    Kind.STOCKS: N_("you build more in the next rounds"),
    Kind.BUILDS: N_("you build more all game long"),
    Kind.LATER_POINTS: N_("you do better on yields, bonuses and fees"),
    Kind.LATER_CARDS: N_("you do better on end-game cards"),
    Kind.LATER_DISTRICTS: N_("you do better in the districts"),
}


def _outcome(row: Row, longer: bool, is_mine: bool | None) -> str:
    """`is_mine` is None for a card that nobody has won yet."""
    played, best = row.played, row.best
    is_own = best.own - played.own >= row.points / 2
    match row.kind:
        case Kind.LAST_ROUNDS if longer:
            return N_("the game goes on, while you gain most")
        case Kind.RETURNS if not is_own:
            return N_("you, and not {rival}, get tiles to return for points")
        case Kind.BUILD if not row.subject.mine:
            if played.share - best.share >= OTHER_SHARE:
                return N_("{rival} less often gets to build on {card}")
            return N_("{rival} gains less by building on {card}")
        case Kind.BUILD:
            if best.share - played.share >= OTHER_SHARE:
                return N_("you more often get to build on {card}")
            return N_("you gain more by building on {card}")
        case Kind.BONUS_CARD | Kind.END_CARD:
            if is_mine or (is_own and isinstance(row.subject.card, Character)):
                return N_("you get more from {card} ({effect})")
            if is_mine is None and best.own_share - played.own_share >= OTHER_SHARE:
                return N_("you more often win card {card} ({effect})")
            if is_mine is None and is_own:
                return N_("you get more out of winning card {card} ({effect})")
            return N_("{rival} gets less from {card} ({effect})")
    return _OUTCOMES[row.kind]


def _largest_part(row: Row) -> Detail:
    """Of the source that differs most: a gain in one district may only match another's."""
    by_source = defaultdict[Source | None, list[Detail]](list)
    for each in row.details:
        by_source[each.origin.source if each.origin else None].append(each)
    largest = max(by_source.values(), key=lambda parts: sum(each.points for each in parts))
    return max(largest, key=lambda each: each.points)


def _lead(row: Row) -> Phrase:
    """The row's figure for both moves. "Your lead" would be odd to one who is far behind."""
    own, other = round(row.best.points), round(row.played.points)
    if own <= 0 and other < 0:
        template = N_("the loss there is about {points}, not {n}")
        if not own:
            template = N_("that avoids a loss of about {points}")
        return Phrase(template, points=points(own or other), n=-other)
    template = N_("that is worth about {points}, not {n}")
    if other < 0:
        template = N_("that is worth about {points}, instead of a loss of {n}")
    elif row.kind in (Kind.STOCKS, Kind.BUILDS):
        template = N_("those builds bring about {points}, not {n}")
    return Phrase(template, points=points(own), n=abs(other))


def _likely(share: float) -> Share:
    """It is good to about a tenth, and no rival's move is certain."""
    return Share(min(0.9, round(share, 1)))


def _split(split: Split, chances: bool) -> Reason:
    if not chances:
        template = N_("{move} scores about the same, but does better if {unknown}.")
        return Reason(Phrase(template, unknown=unknown_in(split)))
    sentence = Phrase(
        N_(
            "{move} wins more often, for about the same lead: if {unknown} ({share} likely), "
            "it wins {best} of games, not {played}."
        ),
        unknown=unknown_in(split),
        share=_likely(split.share),
        best=Share(split.best),
        played=Share(split.played),
    )
    return Reason(sentence)
