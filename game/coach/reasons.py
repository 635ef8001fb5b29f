"""An account in at most three sentences, from its largest row down. Each figure is counted."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.coach.account.figures import Account, Row, bonus_won
from game.coach.account.kinds import Kind
from game.coach.account.origins import DistrictAt
from game.coach.levers import Lever, lever_of
from game.coach.maxims import cuts, joins, takes_lead
from game.coach.phrases import Amount, Effect, Phrase, Seat, Share, Value, points, unknown_in, where
from game.coach.themes import Idea
from game.play.books import Source
from game.rules import Card, Character, Item, Keep, Play, Redraw, Return, Tile, View
from game.rules.preview import preview
from game.rules.refusals import N_

BETTER_MOVE = Phrase(N_("The better move"))
_PLAYED_MOVE, _OTHER_MOVE = Phrase(N_("The played move")), Phrase(N_("The other move"))
_NEARLY = 0.5
"""The share of what the largest row nets that another must have, to be told beside it."""
_CLEARLY = 1.25
"""Times the next row, for one to be called the largest."""
_LIKELY = 2.0
"""Standard errors, for a row that is not sure to be named at all. It then gets no figure."""
_WORTH_A_WORD = 1.5
"""In points."""
_LONGER = 0.4
"""In rounds."""


class Reason(NamedTuple):
    sentence: Phrase
    idea: Idea = Idea.LOOK_AHEAD
    row: Row | None = None
    """The one that it tells of."""


def reasons_for(
    account: Account, view: View, called: Phrase = BETTER_MOVE, chances: bool = True
) -> tuple[Reason, ...]:
    """The largest difference is first. Without `chances`, none tells how the game stands."""
    worse = _PLAYED_MOVE if called is BETTER_MOVE else _OTHER_MOVE
    moves = called, Phrase(N_("It also")), Phrase(N_("{called} also"), called=called)
    return tuple(
        each._replace(sentence=each.sentence.given(move=move, worse=worse, who=Seat(view.seat)))
        for move, each in zip(moves, _Teller(account, view).reasons(chances), strict=False)
    )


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
        self._lever_told = False

    def reasons(self, chances: bool) -> Iterator[Reason]:
        account = self.account
        rows = [it for it in account.rows if it.points >= max(0.5, _LIKELY * it.error)]
        rows.sort(key=lambda it: it.error - it.points)  # of two alike, the surer leads
        even = account.turns_on_chances and not (rows and rows[0].points >= _WORTH_A_WORD)
        ending = [*self._ending()] if chances else []
        if account.split or even or not rows:
            yield from ending or [self._chances(chances)]
            yield from self._lure()
            return
        yield from ending
        first, *others = rows
        yield self._told(first)
        if first is account.now:
            detail, idea = self._detail()
            yield from [Reason(detail, idea, first)] if detail else ()
        yield from self._lure()
        net = first.points + min(0, account.now.points)
        for row in others:
            if row.points >= max(1, _NEARLY * (net if row.sure else first.points)):
                yield self._told(row)

    def _ending(self) -> Iterator[Reason]:
        """If playing on would gain nothing on the rivals, and win less often."""
        best, played = self.account.best, self.account.played
        in_time = self.account.gap > self.account.now.points - 1
        wins = best.chance >= max(0.5, played.chance + 0.1)
        if in_time and wins and best.rounds < _LONGER <= -self.longer:
            template = N_("{move} makes this round the last: it wins {best} of games, not {other}.")
            sentence = Phrase(template, best=Share(best.chance), other=Share(played.chance))
            yield Reason(sentence, Idea.END_SOONER)

    def _chances(self, shown: bool) -> Reason:
        """Where no row says why."""
        if split := self.account.split:
            template = N_(
                "{move} wins more often, for about the same lead: if {unknown} ({share} likely), "
                "it wins {best} of games, not {played}."
            )
            if not shown:
                template = N_("{move} scores about the same, but does better if {unknown}.")
            wins = {"best": Share(split.best), "played": Share(split.played)}
            share = _likely(split.share)
            return Reason(Phrase(template, unknown=unknown_in(split), share=share, **wins))
        lever = lever_of(self.account)
        if self.longer >= _LONGER:
            lever = Phrase(N_("{move} keeps the game going")), Idea.PLAY_ON
        elif self.longer <= -_LONGER:
            lever = Phrase(N_("{move} ends the game sooner")), Idea.END_SOONER
        gain = Phrase(N_("gains a little in several places, where no one cause stands out"))
        if self.account.turns_on_chances:
            gain = Phrase(N_("wins more often, for about the same lead"))
        clause, idea = _joined(lever, gain)
        return Reason(Phrase("{clause}.", clause=clause), idea)

    def _lure(self) -> Iterator[Reason]:
        lure, rounds = round(-self.account.now.points), self.account.level_after
        template = N_("{worse} gains {points} more at once, but that does not last.")
        if self.account.gap < 1:
            template = N_("{worse} gains {points} more at once, but wins less often.")
        elif rounds == 1:
            template = N_("{worse} gains {points} more at once, but is overtaken next round.")
        elif rounds and lure > 1:
            template = N_(
                "{worse} gains {points} more at once, but is overtaken in about {n} rounds."
            )
        if lure > 0:
            yield Reason(Phrase(template, points=points(lure), n=rounds))

    def _told(self, row: Row) -> Reason:
        """A row's sentence. Its figures are rounded as the account shows them."""
        best, played = round(row.best.points), round(row.played.points)
        if row is self.account.now and best > played:
            idea = Idea.RETURN_TILES if isinstance(self.best, Return) else self._detail()[1]
            own = Amount(Item.POINT, best)
            return Reason(Phrase(self._at_once(), points=own, n=played), idea, row)
        clause, idea = self._clause(row)
        template = N_(
            "{clause}: that part is about {points} better for you ({best} against {played})."
        )
        said = template if row.sure and best > played else "{clause}."
        gap = points(best - played)
        return Reason(Phrase(said, clause=clause, points=gap, best=best, played=played), idea, row)

    def _at_once(self) -> str:
        if isinstance(self.best, Return):
            return N_("{move} scores {points} for returned tiles, not {n}.")
        if isinstance(self.played, Redraw) and self.account.now.best.points < 0.5:
            return N_(
                "{move} saves the 2 points of a New Hand, which is unlikely to win them back."
            )
        if isinstance(self.played, Redraw):
            return N_(
                "{move} gains {points} on the best rival at once, where a New Hand gains about "
                "{n}, counting the 2 points for its token."
            )
        if isinstance(self.best, Redraw):
            return N_(
                "{move} finds a stronger card: even after the 2 points for the token, it gains "
                "about {points} on the best rival at once, where the other gains {n}."
            )
        return N_("{move} gains {points} on the best rival at once, where the other gains {n}.")

    def _detail(self) -> tuple[Phrase | None, Idea]:
        """Where most of the difference at once lies."""
        parts = [(it.origin, it) for it in self.account.now.details if it.origin]
        if isinstance(self.best, Return):
            builds = Amount(Item.TILE, round(sum(self.account.played.actions[1:])))
            spare = Phrase(N_("There is time to build only about {tiles} anyway."), tiles=builds)
            is_spare = self.account.played.tiles > builds.number > 0
            return spare if is_spare else None, Idea.RETURN_TILES
        source, _ = _largest_source(self.account.now)
        origin, part = max(parts, key=lambda it: (it[0].source is source, it[1].points))
        card, template = origin.card or self.card, _DETAILS.get(origin.source)
        if isinstance(self.best, Redraw) or (isinstance(self.played, Redraw) and part.best < 1):
            template = None  # a new hand's play is not known
        elif origin.district and part.best < -part.played:
            template = N_("{worse} loses ground {where}.")
        elif origin.district:
            template = self._in_district(origin.district)
        elif origin.card and origin.source is Source.END_CARD:
            template = N_("Card {card} ({effect}) makes {gap} of that difference.")
            if card == self.card and not part.played:
                template = N_("It wins card {card} ({effect}), worth {gap} already.")
        values = _about(card, origin.district, self.view)
        said = Phrase(template, gap=points(part.points), **values) if template else None
        return said, _IDEAS.get(origin.source, Idea.SCORE_POINTS)

    def _in_district(self, district: DistrictAt) -> str:
        if isinstance(self.best, Play) and self.best.tile:
            outcome = preview(self.view, self.best)
            if self.best.tile.colour is not district.colour:
                if cuts(self.view, outcome):
                    return N_("Its other colour cuts {card} out of a rival's district.")
            elif joins(self.view, outcome):
                return N_("It joins buildings {where}, and you lead them all.")
            elif takes_lead(self.view, outcome):
                return N_("It makes you the leader {where}.")
        return N_("The largest part of that is {where}.")

    def _values(self, row: Row) -> dict[str, Value]:
        rival = Phrase(N_("a rival")) if row.rival is None else Seat(row.rival)
        about = _about(row.subject.card, row.subject.district, self.view)
        return about | {"rival": rival, "share": _likely(row.played.share)}

    def _clause(self, row: Row) -> tuple[Phrase, Idea]:
        """What the move does differently is told once, and only ever beside a counted row."""
        if direct := self._direct(row):
            self._lever_told |= direct[1] is Idea.WIN_BONUS  # it would name the same card again
            return Phrase(direct[0], **self._values(row)), direct[1]
        lever, rule = None, row.kind.value
        if not self._lever_told and row.kind not in (Kind.NOW, Kind.RIVALS_BUILD):
            lever, self._lever_told = lever_of(self.account, row.kind), True
        is_own = row.best.own - row.played.own >= row.points / 2
        on = rule.gain if is_own or not rule.denial else rule.denial
        gain = Phrase(on, **self._values(row))
        source, most = _largest_source(row)
        is_mixed = row.kind in (Kind.STOCKS, Kind.LATER_POINTS) and row.sure
        if is_mixed and source in _MOSTLY and most >= row.points / 2:
            gain = Phrase(_MOSTLY[source], gain=gain)
        verb = N_("gains {on}") if row.sure else N_("seems to gain {on}")
        if row.sure and row.points > _CLEARLY * max(0, self.account.rows[1].points):
            verb = N_("gains most {on}")
        return _joined(lever, Phrase(verb, on=gain))

    def _direct(self, row: Row) -> tuple[str, Idea] | None:
        """For a row about the end, or the very card, tile or district that a move takes up."""
        card, kind, played, best = row.subject.card, row.kind, self.played, self.best
        is_rivals = row.played.points <= -1 and kind is not Kind.OWN_BUILD
        if kind is Kind.LAST_ROUNDS and not isinstance(best, Return):
            if self.longer > 0:
                return N_("{move} keeps the game going, while you gain most"), Idea.PLAY_ON
            return N_("{move} ends the game sooner, before a rival gains more"), Idea.END_SOONER
        if kind is Kind.NEW_HANDS and isinstance(best, Redraw):
            template = N_(
                "{move} looks for a better card, with a token that you would spend anyway"
            )
            return template, Idea.SPEND_NEW_HAND
        if self._tempts(row):
            template = N_("{move} holds back {where}, as the points there can be won later")
            if -row.played.points > row.best.points:
                template = N_("{move} holds back {where}, as a gain there now is taken back later")
            return template, Idea.LET_DISTRICT_WAIT
        if card and card == bonus_won(best) and kind is Kind.BONUS_CARD:
            template = N_("{move} wins the bonus of {card} ({effect})")
            if is_rivals:
                template = N_("{move} wins the bonus of {card} ({effect}), which {rival} would get")
            return template, Idea.WIN_BONUS
        if card and card == self.card:
            if kind is Kind.END_CARD and isinstance(best, Play) and best.tile:
                template = N_("{move} wins card {card} ({effect}), which grows in worth")
                if -row.played.points > max(1, row.best.points):
                    template = N_("{move} wins card {card} ({effect}), which {rival} would get")
                return template, Idea.SCORE_CARDS
            return (_WITHHELD[kind], Idea.WITHHOLD) if is_rivals and kind in _WITHHELD else None
        if card and isinstance(played, Play):
            if card == played.tile and is_rivals:
                return _KEPT_OUT.get(kind, _CARD_KEPT_OUT), Idea.LOOK_AHEAD
            if card == played.card and kind is Kind.OWN_BUILD:
                template = N_("{move} lets card {card} wait, as it may come back to you")
                return template, Idea.LOOK_AHEAD
        return None

    def _tempts(self, row: Row) -> bool:
        """Whether only the worse move gains at once in a district of the row's colour."""
        if not row.subject.district:
            return False
        places = ((it, it.origin and it.origin.district) for it in self.account.now.details)
        alike = [it for it, at in places if at and at.colour is row.subject.district.colour]
        played, best = sum(each.played for each in alike), sum(each.best for each in alike)
        return played >= max(2, row.points / 2) and best < 1


_IDEAS = {Source.END_CARD: Idea.SCORE_CARDS, Source.DISTRICT: Idea.GAIN_DISTRICT}
_DETAILS = {
    Source.FEE: N_("{worse} pays {gap} more for a lower number."),
    Source.BUILT_OVER: N_("{worse} hands a rival {gap} more for being built over."),
    Source.YIELD: N_("It takes {gap} more from yellow buildings."),
    Source.BONUS: N_("Your bonuses pay more for it."),
    Source.END_CARD: N_("The largest part of that is in end-game cards."),
    Source.DISTRICT: N_("The largest part of that is in districts."),
}
_MOSTLY = {
    Source.END_CARD: N_("{gain}, above all on end-game cards"),
    Source.DISTRICT: N_("{gain}, above all in districts"),
    Source.YIELD: N_("{gain}, above all from yields"),
    Source.BONUS: N_("{gain}, above all from bonuses"),
}
_WITHHELD = {
    Kind.RIVALS_BUILD: N_(
        "{move} keeps {card} from {rival}, who would build on it ({share} likely)"
    ),
    Kind.YIELD: N_("{move} keeps {card} from {rival}, who would exploit it ({share} likely)"),
    Kind.BONUS_CARD: N_("{move} keeps {card} from {rival}, who would win its bonus ({effect})"),
    Kind.END_CARD: N_("{move} keeps {card} from {rival}, who would win that card ({effect})"),
}
_KEPT_OUT = {
    Kind.RIVALS_BUILD: N_("{move} keeps {card} out of the city, where {rival} may build on it"),
    Kind.YIELD: N_("{move} keeps {card} out of the city, where {rival} may use it"),
}
_CARD_KEPT_OUT = N_("{move} keeps {card} out of the city, where {rival} may win it ({effect})")


def _largest_source(row: Row) -> tuple[Source | None, float]:
    """Its parts are summed, as a gain in one district may only match another's."""
    sums = defaultdict[Source, float](float)
    for each in row.details:
        if each.origin:
            sums[each.origin.source] += each.points
    return max(sums.items(), key=lambda each: each[1], default=(None, 0))


def _joined(lever: Lever | None, gain: Phrase) -> tuple[Phrase, Idea]:
    if lever:
        return Phrase(N_("{lever}, and {gain}"), lever=lever[0], gain=gain), lever[1]
    return Phrase("{move} {gain}", gain=gain), Idea.LOOK_AHEAD


def _about(card: Card | Character | None, at: DistrictAt | None, view: View) -> dict[str, Value]:
    effect = Effect(card) if isinstance(card, Tile | Character) else None
    return {"card": card, "effect": effect, "where": where(at, view.city)}


def _likely(share: float) -> Share:
    """It is good to about a tenth, and no rival's move is certain."""
    return Share(min(0.9, round(share, 1)))
