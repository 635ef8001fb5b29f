"""What the coach says of recorded games, and the lines that it shows."""

import ast
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from ai.players.advisor import make_advisor
from game.cli.phrases import written
from game.coach.account.accountant import Accountant
from game.coach.account.figures import BONUSES, Figure, Row, Subject
from game.coach.account.kinds import Kind
from game.coach.analysis import Analysis, idea_of
from game.coach.decisions import decisions
from game.coach.grades import Grade
from game.coach.lines import lines_of
from game.coach.puzzles import shipped
from game.coach.reasons import reasons_for
from game.coach.review import Review
from game.coach.themes import Idea
from game.rules import Character, Colour, Keep, Phase, Play, Redraw, Tile, events, read_record
from game.rules.imagined import imagined_game
from game.rules.pieces import SEAT_COUNTS
from game.rules.preview import preview
from game.ui.i18n import LANGUAGES, set_language
from game.ui.kit.text import plain
from game.ui.wording.phrases import largest_row
from game.ui.wording.reasons import fault_words, reasons_words
from game.ui.wording.seating import Seating
from game.ui.wording.third_person import THIRD_PERSON
from scripts.content.update_catalogue import SOURCE
from tests.ai.positions import DECIDING, decisions_of, one_of_each_kind
from tests.ui.support import seated

RECORDS = Path(__file__).parents[1] / "records" / "coach"
SEATING = Seating(seated("human", *["easy"] * 4), you=0)


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    set_language("en")


@cache
def judged(game, entry):
    record = read_record(RECORDS / f"{game}.json")
    made = decisions(record, record.log[entry].seat)
    decision = next(each for each in made if each.entry == entry)
    analysis = Analysis(make_advisor(), decision.view)
    return analysis, analysis.judge(decision.move)


def said(game, entry, **named):
    analysis, verdict = judged(game, entry)
    reasons = reasons_for(verdict.account, analysis.view, **named)
    return [written(each.sentence, ["Ada", "Birch"]) for each in reasons]


@pytest.mark.parametrize(
    ("game", "entry", "idea", "words"),
    [
        ("a", 13, Idea.RESTOCK, "leaves you 3 resources and 3 tiles, not 0 and 0"),
        ("b", 18, Idea.RESTOCK, "resources"),
        ("c", 45, Idea.SAVE_NEW_HAND, "wins the bonus of red 9 (about 5 resources"),
        ("d", 40, Idea.WIN_BONUS, "wins the bonus of yellow 9"),
        ("d", 57, Idea.LOOK_AHEAD, "keeps red 11 out of the city, where Birch may build on it"),
        (
            "d",
            69,
            Idea.SCORE_CARDS,
            "gains 25 points on the best rival at once, where the other gains 17",
        ),
        ("d", 71, Idea.KEEP_TILES, "keeps blue 8, yellow 15 to build"),
        ("d", 74, Idea.LOOK_AHEAD, "if Birch builds on red 3 (90% likely)"),
    ],
)
def test_the_first_sentence_names_the_counted_cause(game, entry, idea, words):
    verdict = judged(game, entry)[1]
    assert words in said(game, entry)[0]
    assert (verdict.idea, verdict.loss) == (idea, max(0, verdict.account.gap))


def test_a_move_that_looks_better_at_once_is_answered_next():
    assert said("d", 40)[1].startswith("The played move gains 8 points more at once, but is overt")


def test_a_district_is_no_cause_where_its_gain_is_only_taken_back():
    """The played move gains 4 there at once, and loses 4 later."""
    account = judged("a", 13)[1].account
    district = account.rows[0]
    assert district.kind is Kind.DISTRICT and district.points > 4
    assert abs(account.net(district).points) < 1 and account.cause is not district
    assert "holds back" not in " ".join(said("a", 13))


def test_a_district_that_loses_more_than_it_gained_is_told_net():
    analysis, verdict = judged("a", 13)
    district, *rest = verdict.account.rows
    rows = replace(district, played=Figure(-6.8), best=Figure(1)), *rest
    first = reasons_for(replace(verdict.account, rows=rows), analysis.view)[0]
    assert first.idea is Idea.LET_DISTRICT_WAIT
    assert written(first.sentence, ["Ada", "Birch"]).endswith(
        "now and later that is worth about 4 points (+1 to your lead, not -3)."
    )


def test_a_tile_that_both_moves_place_is_not_kept_out_of_the_city():
    analysis, verdict = judged("d", 57)
    account = verdict.account
    best = replace(account.best, move=replace(account.best.move, tile=verdict.move.tile))
    first = reasons_for(replace(account, best=best), analysis.view)[0]
    assert "gets less from building on red 11" in written(first.sentence, ["Ada", "Birch"])


def test_a_row_far_above_the_cost_is_told_with_what_offsets_it():
    assert re.match(r"The played move gains about 2\d points from .* red 15", said("d", 40)[2])
    assert len(told_with((9, 1), (-2, 0.5))) == 1


def said_of_row(row, **changes):
    """The first sentence, where that is the only row beside an empty one for the moves."""
    analysis, verdict = judged("d", 40)
    account = verdict.account
    now = replace(account.now, played=Figure(0), best=Figure(0), details=())
    rows = (row,) if row.kind is Kind.NOW else (row, now)
    moves = {key: replace(getattr(account, key), move=it) for key, it in changes.items()}
    first = reasons_for(replace(account, rows=rows, **moves), analysis.view)[0]
    return written(first.sentence, ["Ada", "Birch"])


def test_a_loss_at_once_is_not_called_a_gain():
    now = replace(judged("d", 40)[1].account.now, played=Figure(-1), best=Figure(2))
    assert said_of_row(now).endswith("where the other loses 1.")
    assert "where a New Hand loses 1 on average" in said_of_row(now, played=Redraw(0))


def test_a_later_build_says_whose_it_is():
    row = Row(Subject(Kind.OWN_BUILD, judged("d", 57)[1].move.tile), Figure(1), Figure(4), 0, True)
    assert said_of_row(row).endswith(
        "your own later build on red 11: that is worth about 3 points (4 for you, not 1)."
    )


def test_a_character_that_neither_move_keeps_is_said_to_come_later():
    one, other, third, *_ = (each for each in BONUSES if isinstance(each, Character))
    row = Row(Subject(Kind.BONUS_CARD, third), Figure(-6, 0), Figure(9, 10), 0, True)
    assert "later in the draft" in said_of_row(row, played=Keep(0, one), best=Keep(0, other))


def test_the_part_that_is_named_is_not_one_that_the_other_move_matches():
    """Each move gains 14 in a district, and only the better one feeds two end-game cards."""
    assert said("d", 69)[1].startswith("Card blue 1")


def test_somebody_elses_seat_is_not_called_you():
    analysis, verdict = judged("d", 18)
    reasons = reasons_for(verdict.account, analysis.view)
    own, other = (replace(SEATING, you=you) for you in (analysis.view.seat, None))
    assert " you " in plain(reasons_words(reasons, own))
    assert "you" not in plain(reasons_words(reasons, other))
    assert other.label(analysis.view.seat) in plain(reasons_words(reasons, other))


def test_each_sentence_that_says_you_can_be_said_of_another():
    files = "coach/reasons.py", "coach/levers.py", "coach/account/kinds.py", "ui/wording/story.py"
    nodes = (it for each in files for it in ast.walk(ast.parse((SOURCE / each).read_bytes())))
    marked = (it for it in nodes if isinstance(it, ast.Call) and ast.unparse(it.func) == "N_")
    templates = {each.args[0].value for each in marked}
    saying_you = {each for each in templates if re.search(r"\byour?\b", each, re.IGNORECASE)}
    assert saying_you == set(THIRD_PERSON)


def test_a_habit_counts_each_row_that_is_told():
    """In the second error the idea is only that of a sentence, and not the verdict's."""
    record = read_record(RECORDS / "d.json")
    made = [each for each in decisions(record, 0) if each.entry == 62] * 2
    verdict = judged("d", 62)[1]
    assert verdict.idea is Idea.RESTOCK
    other = replace(verdict, idea=Idea.LOOK_AHEAD)
    assert Review(made, (verdict, other)).habit == (Idea.RESTOCK, (0, 1))


@pytest.mark.parametrize(("game", "entry"), [("a", 13), ("b", 18), ("c", 45), ("d", 40), ("d", 57)])
def test_the_rows_are_told_from_the_largest_down(game, entry):
    analysis, verdict = judged(game, entry)
    told = [each.row for each in reasons_for(verdict.account, analysis.view) if each.row]
    ranked = sorted(verdict.account.rows, key=lambda row: -verdict.account.net(row).points)
    assert told == ranked[: len(told)]


def told_with(*figures):
    """Of an account whose three families have these gaps and errors, and no other row any."""
    analysis, verdict = judged("d", 40)
    none = {"played": Figure(0), "details": ()}
    now = replace(verdict.account.now, **none, best=Figure(0))
    families = Kind.LATER_CARDS, Kind.LATER_DISTRICTS, Kind.LATER_POINTS
    rows = (
        Row(Subject(kind), **none, best=Figure(gap), error=error, sure=gap >= 3 * error)
        for kind, (gap, error) in zip(families, figures, strict=False)
    )
    reasons = reasons_for(replace(verdict.account, rows=(*rows, now)), analysis.view)
    return [written(each.sentence, ["Ada", "Birch"]) for each in reasons]


def test_a_row_that_is_not_sure_gets_no_figure_and_one_within_its_noise_no_word():
    assert told_with((5, 2))[0].endswith("seems to gain on end-game cards later.")
    assert "no one cause stands out" in told_with((5, 3))[0]


def test_a_near_tie_names_both_rows_with_the_surer_first_and_neither_as_the_largest():
    [alone] = told_with((9, 1), (3, 0.5))
    assert "gains most on end-game cards later" in alone
    assert alone.endswith("about 9 points (+9 to your lead, not 0).")
    first, second = told_with((9, 2), (8, 0.5))
    assert "gains in the districts later" in first
    assert second.startswith("It also gains on end-game cards later")
    assert second.endswith("that is worth about as much.")


def test_the_tiles_that_a_move_leaves_are_counted_before_the_returns():
    made = decisions(read_record(RECORDS / "a.json"), 0)
    view = next(each.view for each in made if each.entry == 61)
    play = Play(0, Tile(Colour.BLUE, 13))
    assert (view.me.tile_count, view.supply_size) == (7, 2)
    account = Accountant(make_advisor(), view, 1).account(play, view.legal_plays()[-1])
    assert account.played.tiles == pytest.approx(7 + 4, abs=0.2)


def test_a_row_that_is_a_loss_after_both_moves_is_told_as_the_rivals_gain():
    analysis, verdict = judged("d", 40)
    row = Row(Subject(Kind.LATER_CARDS), Figure(-22), Figure(-15), error=1, sure=True)
    account = replace(verdict.account, rows=(row, verdict.account.now))
    first = written(reasons_for(account, analysis.view)[0].sentence, ["Ada", "Birch"])
    assert first.endswith("7 points (the best rival gains 15 on you there, not 22).")


def test_an_errors_chances_are_its_accounts_in_the_verdict_the_graph_and_the_story():
    verdict = judged("d", 40)[1]
    account = verdict.account
    assert verdict.played.chance == account.played.chance
    assert verdict.best.chance == account.best.chance
    record = read_record(RECORDS / "d.json")
    review = Review([each for each in decisions(record, 0) if each.entry == 40], (verdict,))
    [point] = review.turning_points
    assert review.chances == [(point.before, point.after)]
    assert (point.before, point.after) == (account.best.chance, account.played.chance)


def test_no_chance_is_told_from_behind_a_screen():
    assert "of games" in said("d", 74)[0]
    assert said("d", 74, chances=False) == [
        "The better move scores about the same, but does better if Birch builds on red 3."
    ]
    assert "%" in said("c", 72)[0] and "%" not in "".join(said("c", 72, chances=False))


def test_a_new_hand_is_not_praised_for_saving_new_hands():
    words = " ".join(said("d", 18))
    assert "a token that you would spend anyway" in words and "fewer New Hands" not in words


def test_a_move_is_no_error_unless_its_account_agrees():
    analysis, verdict = judged("d", 40)
    turned = analysis.explained(replace(verdict, played=verdict.best, best=verdict.played))
    assert (verdict.grade, turned.grade, turned.loss) == (Grade.BLUNDER, Grade.GOOD, 0)


@pytest.mark.parametrize("seats", SEAT_COUNTS[::3])
def test_every_kind_of_decision_gets_one_to_three_whole_sentences(seats):
    views = (game.view(game.waiting_for[0]) for game in decisions_of(seats, seed=2))
    choices = {view.phase: view for view in views if len(view.legal_moves()) > 1}
    assert set(choices) == set(DECIDING)
    for view in choices.values():
        one, *_, other = view.legal_moves()
        accountant = Analysis(make_advisor(), view).accountant
        account = max(map(accountant.account, (one, other), (other, one)), key=lambda it: it.cost)
        reasons = reasons_for(account, view)
        assert 1 <= len(reasons) <= 3
        for language in LANGUAGES:
            set_language(language)
            spans = reasons_words(reasons, SEATING)
            assert plain(spans).count(".") == len(reasons)
            assert {span.icon for span in spans} <= {None, "red", "blue", "yellow"}
            assert bool(largest_row(account, view, SEATING)) == bool(account.cause)


def shown(game, entry):
    analysis, verdict = judged(game, entry)
    return lines_of(analysis, verdict.move, verdict.best.move)


def test_the_line_shows_the_reply_that_the_words_name():
    lines = shown("d", 74)
    reply = lines.account.split.reply
    for line in lines.played, lines.best:
        assert {line.move.card, reply.card} <= {step.play.card for step in line.told}
    assert lines.played.final < 0 < lines.best.final


def test_a_gain_is_either_shown_or_said_to_come_late():
    at_once, late = shown("d", 69), shown("d", 40)
    assert (at_once.late, late.late) == (False, True)
    assert at_once.best.lead > at_once.played.lead and late.best.lead <= late.played.lead


@pytest.mark.parametrize("seats", [2, 4])
def test_every_decision_after_the_draft_has_a_line_that_adds_up_and_shows_no_secret(seats):
    for phase, view in one_of_each_kind(seats, seed=2).items():
        if phase is Phase.DRAFT:
            continue
        analysis = Analysis(make_advisor(), view)
        lines = lines_of(analysis, view.legal_moves()[-1], analysis.ranked[0])
        for line in lines.played, lines.best:
            plays = [it.event.play for it in line.beats if isinstance(it.event, events.Revealed)]
            assert set(plays) <= {step.play for step in line.steps}
            rivals = [
                each for beat in line.beats for each in beat.view.seats if each is not beat.view.me
            ]
            assert rivals and not any(each.tiles for each in rivals)
            game = imagined_game(view, line.secrets)
            for entry in line.entries:
                game.apply(entry)
            before, after = (
                scores[view.seat].total - scores[line.rival].total
                for scores in (view.scores, game.scores())
            )
            assert phase is Phase.RETURN or after - before == line.lead


def test_a_wrong_try_is_told_its_row_and_never_the_answer():
    puzzle = next(each for each in shipped() if each.lesson == "passing")
    analysis, answer = Analysis(make_advisor(), puzzle.view()), puzzle.answers[0]
    tries = {idea_of(each): each for each in analysis.view.legal_plays()}.values()
    wrong = [each for each in tries if isinstance(each, Play) and each.card != answer.card]
    faults = [fault_words(analysis.judge(it, answer), analysis.view, SEATING) for it in wrong]
    assert len(faults) > 2
    for spans in faults:
        assert "is possible" in plain(spans)
        assert not any(span.icon for span in spans)  # a card is always named with its colour


def test_a_second_cause_is_told_only_if_it_is_sure():
    assert len(told_with((5, 1), (4, 1))) == 2
    assert len(told_with((5, 1), (4, 1.8))) == 1


def test_a_gain_at_once_that_differs_from_the_preview_says_why():
    analysis, verdict = judged("d", 57)
    view, account = analysis.view, verdict.account
    shown = preview(view, account.best.move).lead_change()

    def told(gain):
        now = replace(account.now, best=Figure(gain), played=Figure(shown - 9), sure=True)
        reason = reasons_for(replace(account, rows=(now,)), replace(view, first=1))[0]
        return written(reason.sentence, ["Ada", "Birch"])

    assert "allowing for the plays before it" in told(shown + 4)
    assert "allowing" not in told(shown)
