"""What the coach says of two recorded games, and the lines that it shows."""

from functools import cache
from pathlib import Path

import pytest

from ai.players.advisor import make_advisor
from game.cli.reasons import reason_text
from game.coach.analysis import Analysis, idea_of
from game.coach.decisions import decisions
from game.coach.lines import lines_of
from game.coach.puzzles import shipped
from game.coach.sayings import Why
from game.rules import Phase, Play, events, read_record
from tests.ai.positions import one_of_each_kind

RECORDS = Path(__file__).parents[1] / "records" / "coach"
SEATS = {"a": 0, "b": 1}


@cache
def judged(game, entry):
    made = decisions(read_record(RECORDS / f"{game}.json"), SEATS[game])
    decision = next(each for each in made if each.entry == entry)
    analysis = Analysis(make_advisor(), decision.view)
    return analysis, analysis.judge(decision.move)


def said(reasons):
    return " ".join(reason_text(each, ["Ada", "Birch"]) for each in reasons)


@pytest.mark.parametrize(
    ("game", "entry", "words"),
    [
        ("a", 13, "It uses your last tile"),
        ("a", 48, "Tile red 14 has another colour than blue 11"),
        ("a", 50, "It lets yellow 20 reach Birch, who builds on it (90% likely) and wins its 9"),
        ("b", 18, "It spends your last 3 resources"),
        ("b", 50, "It adds 1 point to your card red 10 (1 point per own resource on red)"),
        ("b", 61, "The two moves are close."),
        ("b", 75, "The game is all but lost either way"),
        ("b", 78, "The game is all but lost either way"),
    ],
)
def test_a_reason_names_its_cause_and_its_figures_add_up(game, entry, words):
    verdict = judged(game, entry)[1]
    assert words in said(verdict.reasons)
    assert sum(each.points for each in verdict.reasons) == pytest.approx(verdict.loss)


def test_the_line_shows_the_reply_that_the_words_name():
    analysis, verdict = judged("a", 50)
    lines = lines_of(analysis, verdict)
    reply = verdict.reply.move
    assert verdict.played.move in lines.played.told
    assert verdict.best.move in lines.best.told
    assert (reply.seat, reply.card) in {(each.seat, each.card) for each in lines.played.told}
    assert 0 < lines.gap < 4 * verdict.loss  # a typical world, not the worst


@pytest.mark.parametrize("seats", [2, 4])
def test_every_decision_after_the_draft_has_a_line_that_shows_no_secret(seats):
    for phase, view in one_of_each_kind(seats, seed=2).items():
        if phase is Phase.DRAFT:
            continue
        analysis = Analysis(make_advisor(), view)
        lines = lines_of(analysis, analysis.judge(view.legal_moves()[-1]))
        for line in lines.played, lines.best:
            shown = [
                beat.event.play for beat in line.beats if isinstance(beat.event, events.Revealed)
            ]
            assert not isinstance(line.move, Play) or line.move in shown
            rivals = [
                each for beat in line.beats for each in beat.view.seats if each is not beat.view.me
            ]
            assert rivals and not any(each.tiles for each in rivals)


def test_each_wrong_try_is_told_its_own_fault_and_not_the_answer():
    puzzle = next(each for each in shipped() if isinstance(each.answers[0], Play))
    analysis, answer = Analysis(make_advisor(), puzzle.view()), puzzle.answers[0]
    tries = {idea_of(each): each for each in analysis.view.legal_plays()}
    faults = [analysis.faults(each, answer) for each in tries.values() if each.card != answer.card]
    assert len(set(map(said, faults))) == len(faults) > 2
    for reason in (reason for each in faults for reason in each):
        assert not reason.of_best
        assert reason.card != answer.card
        assert reason.why is not Why.JUDGEMENT
