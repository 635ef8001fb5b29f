import random
import threading

import pytest

from game.career import Career
from game.career.statistics import statistics
from game.play.live_game import LiveGame, new_record, players_for
from game.play.protocols import Stopped, Thought
from game.play.seats import seats_for, seats_of, specs
from game.play.stand_in import StandIn
from game.rules import Game, IllegalMove, Letter, Move, Phase, Play, Redraw, Rule, events
from game.rules.record import Record, SeatInfo
from game.storage import Store
from tests.storage.support import career
from tests.ui.support import QuickEngine

PATIENCE = 10
"""Seconds. Only a failing test waits this long."""


class Chancer:
    """Its move hangs on its seed and on the discard pile, which a rival's New Hand changes."""

    def think(self, view, seed, stop=None):
        return Thought(random.Random(f"{seed} {view.discard}").choice(view.legal_moves()))


class Gated(Chancer):
    """Thinks until the gate opens."""

    def __init__(self):
        self.gate = threading.Event()

    def think(self, view, seed, stop=None):
        assert self.gate.wait(PATIENCE)
        return super().think(view, seed)


class Endless:
    """Thinks until told to stop."""

    def __init__(self):
        self.stopped = threading.Event()

    def think(self, view, seed, stop=None):
        if stop.wait(PATIENCE):
            self.stopped.set()
        raise Stopped


class Scripted:
    def __init__(self, answer):
        self.answer = answer

    def think(self, view, seed, stop=None):
        return self.answer(view)


def table_of(*players, seed=3, draft=False):
    seats = tuple(SeatInfo("Seat", "easy" if player else "human") for player in players)
    table = LiveGame(Record(seats, seed=seed, draft=draft), players)
    table.advance()
    return table


def settle(table):
    """Lets the computers do all they can."""
    while table.advance(PATIENCE):
        pass


def own_move(table):
    view = table.game.view(0)
    if view.phase is Phase.CHOOSE and view.me.new_hands and view.round in (2, 5):
        return Redraw(0)
    return StandIn().think(view, table.seed_for(0)).move


def play_on(table, rounds=1000, hurry=lambda: False):
    """Seat 0 moves once the computers have, or before them if in a hurry."""
    while not table.game.finished and table.game.round <= rounds:
        ready = 0 in table.game.waiting_for and not table.held
        if (ready and hurry()) or not table.advance(PATIENCE):
            table.submit(own_move(table))
    return table


def story(table):
    """The shuffles, and each seat's moves: the log without the order of simultaneous choices."""
    log = table.game.log
    return sorted(log, key=lambda entry: entry.seat if isinstance(entry, Move) else -1)


@pytest.mark.parametrize(("seats", "draft"), [(2, True), (3, False), (5, True)])
def test_the_same_seed_gives_the_same_game_whoever_is_quicker(seats, draft):
    chance = random.Random(0)
    patient, hasty, fitful = (
        play_on(table_of(None, *[Chancer()] * (seats - 1), draft=draft), hurry=hurry)
        for hurry in (lambda: False, lambda: True, lambda: chance.random() < 0.3)
    )
    assert patient.game.log != hasty.game.log
    assert Redraw(0) in patient.game.log
    assert story(patient) == story(hasty) == story(fitful)
    assert patient.game.scores() == hasty.game.scores() == fitful.game.scores()


def test_computers_alone_play_to_the_end_and_report_all_they_do():
    table = table_of(StandIn(), StandIn(), StandIn(), draft=True)
    heard, thoughts, troubles = [], [], []
    table.on_move = lambda beats: heard.extend(beat.event for beat in beats)
    table.on_thought = thoughts.append
    table.on_failure = lambda seat, error: troubles.append(error)
    settle(table)

    assert troubles == []
    assert heard[-1] == events.GameEnded(table.record.replay().scores())
    assert [each.move for each in thoughts] == [e for e in table.game.log if isinstance(e, Move)]
    assert not table.can_undo


def test_a_game_without_a_seed_gets_one_that_deals_it_again():
    table = table_of(None, Chancer(), seed=None)
    assert table_of(None, Chancer(), seed=table.record.seed).game.log == table.game.log


def test_a_game_resumed_from_its_record_goes_on_the_same():
    table = play_on(table_of(None, Chancer()), rounds=4)
    resumed = LiveGame(table.record, [None, Chancer()])
    assert play_on(resumed, rounds=9).game.log == play_on(table, rounds=9).game.log


def test_each_decision_of_each_seat_has_its_own_seed():
    table = table_of(None, Chancer())
    seeds = {table.seed_for(0), table.seed_for(1)}
    play_on(table, rounds=1)
    assert len(seeds | {table.seed_for(0), table.seed_for(1)}) == 4


def test_a_person_can_choose_while_a_computer_thinks():
    rival = Gated()
    table = table_of(None, rival)
    assert (table.advance(), table.thinking) == (False, 1)
    table.submit(own_move(table))
    assert table.game.waiting_for == (1,)
    rival.gate.set()
    assert table.advance(PATIENCE)
    assert table.game.log[6].seat == 1


def test_a_persons_illegal_move_is_refused_and_changes_nothing():
    table = table_of(None, Chancer())
    table.submit(Redraw(0))
    with pytest.raises(IllegalMove) as refused:
        table.submit(Play(0, table.game.state.deck[0]))
    assert refused.value.rule is Rule.CARD_NOT_IN_HAND
    assert (len(table.game.log), table.held) == (5, Redraw(0))


class TestNewHand:
    def test_it_is_held_until_the_computers_have_chosen(self):
        rival = Gated()
        table = table_of(None, rival)
        table.submit(Redraw(0))
        assert (table.advance(), table.held, len(table.game.log)) == (False, Redraw(0), 5)

        rival.gate.set()
        settle(table)
        moves = [entry for entry in table.game.log if isinstance(entry, Move)]
        assert [(type(move), move.seat) for move in moves[-2:]] == [(Play, 1), (Redraw, 0)]
        assert table.held is None

    def test_it_is_not_held_once_they_have(self):
        table = table_of(None, StandIn())
        settle(table)
        table.submit(Redraw(0))
        assert (table.held, table.game.log[-1]) == (None, Redraw(0))

    def test_choosing_a_card_withdraws_a_held_one(self):
        table = table_of(None, StandIn())
        table.submit(Redraw(0))
        table.submit(own_move(table))
        settle(table)
        assert table.game.view(0).me.new_hands == 2

    @pytest.mark.parametrize("rounds", [0, 1])
    def test_undo_takes_back_a_held_one_and_nothing_else(self, rounds):
        table = play_on(table_of(None, StandIn()), rounds=rounds)
        log = list(table.game.log)
        table.submit(Redraw(0))
        assert (table.held, table.can_undo) == (Redraw(0), True)
        table.undo()
        assert (table.held, table.game.log) == (None, log)


class TestUndo:
    def test_there_is_nothing_to_undo_or_redo_at_first(self):
        table = table_of(None, Chancer())
        settle(table)
        log = list(table.game.log)
        table.undo()
        table.redo()
        assert (table.can_undo, table.can_redo) == (False, False)
        assert table.game.log == log

    def test_it_goes_back_through_every_decision_and_redo_forward_again(self):
        table = play_on(table_of(None, Chancer(), Chancer(), draft=True), rounds=6)
        log = list(table.game.log)
        own = [at for at, entry in enumerate(log) if isinstance(entry, Move) and entry.seat == 0]

        for at in reversed(own):
            table.undo()
            assert table.game.log == log[:at]
            assert 0 in table.game.waiting_for
        assert not table.can_undo
        for at in [*own[1:], len(log)]:
            table.redo()
            assert table.game.log == log[:at]
        assert not table.can_redo
        assert table.game.state == Game(3, log).state

    @pytest.mark.parametrize("steps", [1, 4, 15])
    def test_playing_the_same_moves_again_re_rolls_nothing(self, steps):
        table = play_on(table_of(None, Chancer(), Chancer()), hurry=lambda: True)
        before = story(table)
        for _ in range(steps):
            table.undo()
        assert not table.game.finished
        assert story(play_on(table)) == before

    def test_another_card_does_not_change_the_computers_choice(self):
        table = table_of(None, Chancer())
        answers = set()
        for card in table.game.view(0).me.hand:
            table.submit(Play(0, card))
            while 1 in table.game.waiting_for and table.game.round == 1:
                table.advance(PATIENCE)
            answers.add(table.game.log[6])
            table.undo()
        assert [answer.seat for answer in answers] == [1]

    def test_a_new_move_ends_redo(self):
        table = play_on(table_of(None, Chancer()), rounds=1)
        table.undo()
        assert table.can_redo
        table.submit(own_move(table))
        assert not table.can_redo

    def test_it_stops_a_search_of_the_position_taken_back(self):
        rival = Endless()
        table = table_of(None, rival)
        table.submit(own_move(table))
        table.advance()
        table.undo()
        assert rival.stopped.wait(PATIENCE)
        assert table.thinking is None


def crash(view):
    raise ZeroDivisionError


def give_up(view):
    raise Stopped


@pytest.mark.parametrize(
    ("answer", "trouble"),
    [
        (crash, ZeroDivisionError),
        (give_up, RuntimeError),
        (lambda view: None, RuntimeError),
        (lambda view: Thought(Play(view.seat, Letter("Z"))), IllegalMove),
        (lambda view: Thought(Redraw(0)), RuntimeError),
    ],
    ids=["crashes", "stops", "says nothing", "plays illegally", "moves for another seat"],
)
def test_the_stand_in_moves_for_a_failing_player_and_it_is_reported(answer, trouble):
    table, reports = table_of(None, Scripted(answer)), []
    table.on_failure = lambda seat, error: reports.append((seat, type(error)))
    play_on(table, rounds=3)

    moves = [entry for entry in table.game.log if isinstance(entry, Move) and entry.seat == 1]
    assert reports == [(1, trouble)] * len(moves)
    assert table.game.log == play_on(table_of(None, StandIn()), rounds=3).game.log


def test_close_stops_thinking_and_advance_starts_it_again():
    rival = Endless()
    table = table_of(None, rival)
    table.advance()
    table.close()
    assert rival.stopped.wait(PATIENCE)
    assert (table.thinking, len(table.game.log)) == (None, 5)

    assert (table.advance(), table.thinking) == (False, 1)
    table.close()


def test_the_stand_in_beats_random_play():
    margins = []
    for seed in range(3):
        table = table_of(StandIn(), Chancer(), seed=seed)
        settle(table)
        own, rival = table.game.scores()
        margins.append(own.total - rival.total)
    assert min(margins) > 0


def test_a_whole_game_with_undo_saving_and_resuming_needs_no_window(home):
    def new_run():
        engine = QuickEngine()
        engine.player = lambda spec: Chancer()
        return Career(Store(home), engine)

    def decide(live, until):
        while not live.game.finished and live.game.round < until:
            if not live.advance(PATIENCE):
                assert live.awaits_person
                assert len(live.view().legal_moves()) > 1
                live.submit(own_move(live))

    start, run = new_record(seats_for([None, *specs(["easy"] * 2)]), True, 6), new_run()
    unbroken, live = run.practise(start).live, (game := run.start(start)).live
    decide(unbroken, 1000)
    live.catch_up()
    assert run.unfinished() == [], "nothing is decided yet"
    decide(live, 8)
    for step in (game.undo, game.undo, game.undo, live.redo):
        step()
        assert live.awaits_person
        assert run.unfinished()[0].record.log == live.record.log
    live.close()

    run = new_run()
    resumed = run.resume(run.unfinished()[0].id).live
    decide(resumed, 1000)
    assert story(resumed) == story(unbroken)
    assert run.unfinished() == []
    assert [(each.undone, each.score) for each in run.history()] == [
        (True, unbroken.game.scores()[0].total)
    ]


def test_no_computer_takes_a_second_persons_seat():
    seats = seats_of([SeatInfo("A", "human"), SeatInfo("B", "human")])
    assert players_for(seats, engine=None) == [None, None]


def test_a_resigned_game_is_a_loss_in_the_history_whatever_the_score(home):
    store, start = Store(home), new_record(seats_for([None, *specs(["easy"])]), False, 6)
    live = career(store).start(start).live
    live.players[1] = Chancer()
    play_on(live, rounds=9)
    own, rival = live.game.scores()
    assert own.total > rival.total
    live.resign()
    assert (live.over, live.awaits_person, live.advance(PATIENCE)) == (True, False, False)
    live.close()
    (home / "progress.db").unlink(missing_ok=True)
    store = Store(home)
    [game] = career(store).history()
    assert (game.resigned, game.win_share, career(store).unfinished()) == (True, 0, [])
    assert store.history.load(game.id).log == live.record.log
    totals = statistics([game])
    assert (totals.games, totals.wins, totals.best_scores) == (1, 0, {})
