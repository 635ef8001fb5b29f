"""An account in at most three sentences, from its largest row down. Each figure is counted."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.coach.account.figures import Account, Row, bonus_won, in_districts
from game.coach.account.kinds import Kind
from game.coach.account.origins import DistrictAt
from game.coach.levers import Lever, lever_of
from game.coach.maxims import cuts, joins, takes_lead
from game.coach.phrases import (
    Amount,
    Change,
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
from game.rules import Card, Character, Item, Keep, Play, Redraw, Return, Tile, View
from game.rules.preview import preview
from game.rules.refusals import N_

BETTER_MOVE = Phrase(N_("The better move"))
_PLAYED_MOVE, _OTHER_MOVE = Phrase(N_("The played move")), Phrase(N_("The other move"))
_NEARLY = 0.5
"""The share of what the largest row nets that another must have, to be told beside it."""
_CLEARLY = 1.25
"""Times the next row, for one to be called the largest."""
_WORTH_A_WORD, _OFFSET = 1.5, 3.0
"""In points. A row that is so far above the whole gap is told with what offsets it."""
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
        self._lever_told, self.told = False, list[Row]()

    def reasons(self, chances: bool) -> Iterator[Reason]:
        account, net, rows = self.account, self.account.net, self.account.causes
        even = account.turns_on_chances and not (rows and net(rows[0]).points >= _WORTH_A_WORD)
        ending = [*self._ending()] if chances else []
        if account.split or even or not rows:
            yield from ending or [self._chances(chances)]
            yield from self._lure()
            return
        yield from ending
        first, most = rows[0], net(rows[0]).points
        left = most + min(0, account.now.points + first.points - most)  # after the lure
        bar = max(_WORTH_A_WORD, _NEARLY * left)
        self.told = [first, *(it for it in rows[1:] if it.sure and net(it).points >= bar)]
        worst = min(account.rows, key=lambda it: it.points * (it is not account.now))
        if worst.sure and worst.points < -_OFFSET and 0 < account.gap < left - _OFFSET:
            self.told.append(worst)
        yield self._told(first)
        if first is account.now:
            detail, idea = self._detail()
            yield from [Reason(detail, idea, first)] if detail else ()
        yield from self._lure()
        yield from map(self._told, self.told[1:])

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
        if row.points < 0:
            template = N_("{worse} gains about {points} {on}, but that is not enough.")
            on = Phrase(row.kind.value.gain, **self._values(row))
            return Reason(Phrase(template, points=points(row.points), on=on))
        net, first = self.account.net(row), self.told[0]
        best, played = round(row.best.points), round(row.played.points)
        if row is self.account.now and best > played:
            idea = Idea.RETURN_TILES if isinstance(self.best, Return) else self._detail()[1]
            other = Phrase(N_("loses {n}") if played < 0 else N_("gains {n}"), n=abs(played))
            said = Phrase(self._at_once(), points=Amount(Item.POINT, best), n=played, other=other)
            return Reason(said, idea, row)
        clause, idea = self._clause(row)
        template, gap = N_("{clause}: that is worth about {points}."), _shown_gap(net)
        if not row.sure or gap < 1:
            template = "{clause}."
        elif row is first and row.kind in (Kind.STOCKS, Kind.OWN_BUILD) and played >= 0:
            template = _OWN  # no rival's play is in these
        elif row is first and net == row and best <= 0:
            template, best, played = _LOSS, -best, -played
        elif row is first:
            template = _FIGURES if net == row else _NET
        elif gap > _shown_gap(first):
            template = N_("{clause}: that is worth about as much.")
        ends = {"best": Change(round(net.best.points)), "played": Change(round(net.played.points))}
        said = Phrase(template, clause=clause, points=points(gap), n=best, m=played, **ends)
        return Reason(said, idea, row)

    def _at_once(self) -> str:
        if isinstance(self.best, Return):
            return N_("{move} scores {points} for returned tiles, not {n}.")
        if isinstance(self.played, Redraw) and self.account.now.best.points < 0.5:
            return N_(
                "{move} saves the 2 points of a New Hand, which is unlikely to win them back."
            )
        if isinstance(self.played, Redraw):
            return N_(
                "{move} gains {points} on the best rival at once, where a New Hand {other} on "
                "average, counting the 2 points for its token."
            )
        if isinstance(self.best, Redraw):
            return N_(
                "{move} finds a stronger card: even after the 2 points for the token, it gains "
                "about {points} on the best rival at once, where the other {other}."
            )
        if isinstance(self.best, Play) and self.view.first != self.view.seat:
            shown = preview(self.view, self.best).lead_change()  # as under its tile
            if shown != round(self.account.now.best.points):
                return N_(
                    "{move} gains about {points} on the best rival at once, allowing for the plays "
                    "before it, where the other {other}."
                )
        return N_("{move} gains {points} on the best rival at once, where the other {other}.")

    def _detail(self) -> tuple[Phrase | None, Idea]:
        """Where most of the difference at once lies."""
        parts = [(it.origin, it) for it in self.account.now.details if it.origin]
        if isinstance(self.best, Return):
            kept, n = round(self.account.played.tiles), round(sum(self.account.played.actions[1:]))
            template = N_("{worse} keeps {tiles}, with time to build only about {n}.")
            spare = Phrase(template, tiles=Amount(Item.TILE, kept), n=n)
            return spare if kept > n > 0 else None, Idea.RETURN_TILES
        source, _ = _largest_source(self.account.now)
        origin, part = max(parts, key=lambda it: (it[0].source is source, it[1].points))
        card, words = origin.card or self.card, _DETAILS.get(origin.source)
        if isinstance(self.best, Redraw) or (isinstance(self.played, Redraw) and part.best < 1):
            words = None  # a new hand's play is not known
        elif origin.district and part.best < -part.played:
            words = N_("{worse} loses ground {where}.")
        elif origin.district:
            words = self._in_district(origin.district)
        elif origin.card and origin.source is Source.END_CARD:
            words = N_("Card {card} ({effect}) makes {gap} of that difference.")
            if card == self.card and not part.played:
                words = N_("It wins card {card} ({effect}), worth {gap} already.")
        values = _about(card, origin.district, self.view)
        said = Phrase(words, gap=points(part.points), **values) if words else None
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
        is_told = source is Source.END_CARD and Kind.LATER_CARDS in {it.kind for it in self.told}
        if is_mixed and source in _MOSTLY and not is_told and most >= row.points / 2:
            gain = Phrase(_MOSTLY[source], gain=gain)
        verb = N_("gains {on}") if row.sure else N_("seems to gain {on}")
        rest = (self.account.net(it).points for it in self.account.rows if it is not row)
        if row.sure and self.account.net(row).points > _CLEARLY * max(0, *rest):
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
            words = N_("{move} looks for a better card, with a token that you would spend anyway")
            return words, Idea.SPEND_NEW_HAND
        at = row.subject.district
        lure, own = in_districts(at.colour, [self.account.now]) if at else (0, 0)
        if lure >= max(2, row.points / 2) and own < 1:  # only the worse move gains there at once
            template = N_("{move} holds back {where}, as the points there can be won later")
            if -row.played.points > row.best.points:
                template = N_("{move} holds back {where}, as a gain there now is taken back later")
            return template, Idea.LET_DISTRICT_WAIT
        if card and card == bonus_won(best) and kind is Kind.BONUS_CARD:
            template = N_("{move} wins the bonus of {card} ({effect})")
            if is_rivals:
                template = N_("{move} wins the bonus of {card} ({effect}), which {rival} would get")
            return template, Idea.WIN_BONUS
        is_won = isinstance(card, Character) and row.best.own > max(1, 3 * row.played.own)
        if is_won and isinstance(best, Keep):
            return _DRAFTED_LATER, Idea.DRAFT
        if card and card == self.card:
            if kind is Kind.END_CARD and isinstance(best, Play) and best.tile:
                template = N_("{move} wins card {card} ({effect}), which grows in worth")
                if -row.played.points > max(1, row.best.points):
                    template = N_("{move} wins card {card} ({effect}), which {rival} would get")
                return template, Idea.SCORE_CARDS
            return (_WITHHELD[kind], Idea.WITHHOLD) if is_rivals and kind in _WITHHELD else None
        if card and isinstance(played, Play):
            if card == played.tile != (best.tile if isinstance(best, Play) else None) and is_rivals:
                return _KEPT_OUT.get(kind, _CARD_KEPT_OUT), Idea.LOOK_AHEAD
            if card == played.card and kind is Kind.OWN_BUILD:
                template = N_("{move} lets card {card} wait, as it may come back to you")
                return template, Idea.LOOK_AHEAD
        return None


_IDEAS = {Source.END_CARD: Idea.SCORE_CARDS, Source.DISTRICT: Idea.GAIN_DISTRICT}
_FIGURES = N_("{clause}: that is worth about {points} ({best} to your lead, not {played}).")
_LOSS = N_(
    "{clause}: that is worth about {points} (the best rival gains {n} on you there, not {m})."
)
_NET = N_(
    "{clause}: now and later that is worth about {points} ({best} to your lead, not {played})."
)
_OWN = N_("{clause}: that is worth about {points} ({n} for you, not {m}).")
_DRAFTED_LATER = N_("{move} makes it likelier that you get {card} ({effect}) later in the draft")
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
    Source.FEE: N_("{gain}, above all by paying less for lower numbers"),
    Source.RETURN: N_("{gain}, above all from returned tiles"),
}
_WITHHELD = {
    Kind.RIVALS_BUILD: N_(
        "{move} keeps {card} from {rival}, who would build on it later ({share} likely)"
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


def _shown_gap(row: Row) -> int:
    return round(row.best.points) - round(row.played.points)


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
