"""A home folder as each release wrote it. Add a folder for a new version; never edit one."""

import json
import shutil
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from game.campaign.goals import Medal
from game.career import Career, Unrated
from game.career.rating import ratings
from game.coach.decisions import decisions
from game.coach.progress import Reviewed
from game.coach.review import Review
from game.rules.record import SeatInfo
from game.storage import Store, disk
from game.storage.progress import MISTAKE_LOST
from tests.storage.support import career, contents, told
from tests.ui.support import MeasuredEngine

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def version_1(home):
    shutil.copytree(SAMPLES / "version-1", home, dirs_exist_ok=True)
    store = Store()
    yield store
    assert told(store) == []


def test_settings_of_version_1(version_1):
    assert vars(version_1.settings).items() >= {
        ("language", "cs"),
        ("speed", "fast"),
        ("reduced_motion", True),
        ("effects_volume", 0.25),
        ("music_volume", 0),
        ("muted", True),
        ("fullscreen", True),
        ("window_size", (1600, 900)),
        ("name", "Žofie"),
        ("opponents", ("hard", "expert")),
        ("draft", False),
        ("demo_players", ("easy", "easy")),
        ("open_hands", False),
        ("tutorial_offered", True),
        ("tutorial_step", 4),
        ("tips_seen", ("returns",)),
    }


def test_a_save_of_version_1(version_1):
    [saved] = career(version_1).unfinished()
    record = career(version_1).resume(saved.id).live.record
    assert (saved.round, record.seed, record.draft) == (3, 5, True)
    assert record.seats[0] == SeatInfo("Žofie 银杏", "human")
    assert (len(record.log), str(record.log[-1])) == (30, "2 token 1,-3")


def test_a_finished_game_of_version_1(version_1):
    [game] = career(version_1).history()
    assert game.ended == datetime(2026, 12, 25, 2, 12, 25, 240_000, UTC)
    assert (game.scores, game.parts, game.rounds) == ((59, 50, 37), (23, 4, 4, 28), 24)
    assert (game.level, game.hints, game.undone) == ("hard", True, False)
    assert version_1.history.load(game.id).replay().finished


def test_the_coachs_files_of_version_1(home):
    shutil.copytree(SAMPLES / "coach-version-1", home, dirs_exist_ok=True)
    store = Store()
    [game] = career(store).history()
    record, progress = store.history.load(game.id), store.progress.read()
    made = [each for each in decisions(record, 0) if not each.forced]
    assert not store.reviews.recall(record, Review(made), "sample").verdicts  # worked out again
    noted, mistakes = store.progress.reviewed(), store.progress.mistakes(progress.mistakes)
    assert noted[game.id].accuracy == pytest.approx(0.646, abs=0.001)
    assert set() < {each.played for each in mistakes} < {each.move for each in made}
    store.progress.note_review(game.id, Reviewed(0.1), [replace(mistakes[0], id="new")])
    assert (store.progress.reviewed(), store.progress.read()) == (noted, progress)
    assert (progress.solved, progress.missed) == (["bonuses"], ["draft"])
    assert (str(game.daily), store.dailies.par(game.daily)) == ("2026-12-21", 131)
    assert told(store) == []


def test_the_campaigns_files_of_version_1(home):
    shutil.copytree(SAMPLES / "campaign-version-1", home, dirs_exist_ok=True)
    store = Store()
    [game], [saved] = career(store).history(), career(store).unfinished()
    assert (game.challenge, game.medal) == ("room-to-grow", Medal.SILVER)
    # The first one's game is gone.
    assert career(store).trophies().medals() == {
        "topping-out": Medal.GOLD,
        "room-to-grow": Medal.SILVER,
    }
    assert (saved.record.challenge, store.campaign.count_try("bumper-crop")) == ("bumper-crop", 1)
    assert 0 < saved.record.start < len(saved.record.log)
    (trophies := career(store).trophies()).work_out(1)
    assert trophies.played()[-1].figures["score"] == game.score
    assert told(store) == []


@pytest.fixture
def released(home):
    shutil.copytree(SAMPLES / "release-1.1", home, dirs_exist_ok=True)
    return home


def learned(store):
    progress, days = store.progress.read(), [date(2026, 12, day) for day in (28, 29, 30)]
    return (
        (progress.solved, progress.missed),
        len(store.progress.mistakes(progress.mistakes)),
        [round(each.accuracy, 3) for each in store.progress.reviewed().values()],
        [(store.dailies.was_begun(day), store.dailies.par(day)) for day in days],
    )


LEARNED = (
    (["1052c37a0e6e2a08", "bonuses"], ["1110feeea4a717ce", "4fe1bc951f6dc637"]),
    7,
    [0.815, 0.733],
    [(True, 143), (True, None), (False, None)],
)


def test_a_home_that_release_1_1_wrote_opens_whole(released):
    before = contents(released)
    for store in (Store(), Store()):
        assert learned(store) == LEARNED
        history = career(store).history()
        assert [game.ratings[game.level] for game in history] == [1010, 1400, 1720, 870]
        assert [each.change > 0 for each in ratings(history)] == [True, False, False, True]
        assert (history[0].daily, history[1].resigned) == (date(2026, 12, 28), True)
        assert [(str(each.record.daily), each.round) for each in career(store).unfinished()] == [
            ("2026-12-29", 3)
        ]
        for game in history[0], history[-1]:
            record = store.history.load(game.id)
            made = [each for each in decisions(record, 0) if not each.forced]
            assert not store.reviews.recall(record, Review(made), game.network).verdicts
        assert (store.settings.name, told(store), store.unsaved) == ("Žofie", [], False)
    assert contents(released).items() > before.items()


def test_a_home_that_release_1_2_wrote_opens_whole(home):
    shutil.copytree(SAMPLES / "release-1.2", home, dirs_exist_ok=True)
    before = contents(home)
    for store in (Store(), Store()):
        run = Career(store, MeasuredEngine())
        run.catch_up()
        history, trophies, progress = run.history(), run.trophies(), store.progress.read()
        assert [(each.value, each.change) for each in ratings(history)] == [
            (875, -25),
            (1125, 250),
            (1286, 161),
        ]
        assert (len(history), history[1].resigned, history[1].stakes.loss_counts) == (
            7,
            True,
            False,
        )
        assert trophies.medals() == {"bumper-crop": Medal.BRONZE, "topping-out": Medal.GOLD}
        won = {id for id, each in trophies.achievements().items() if each.won}
        assert won >= (firsts := {"first-medal", "first-lesson", "first-puzzle"})
        assert won - firsts == {"first-win", "landslide", "tricolour", "long-game", "all-in"}
        assert (len(progress.solved), len(progress.missed)) == (3, 1)
        assert len(store.progress.mistakes(progress.mistakes)) == 4
        assert [round(it.accuracy, 3) for it in store.progress.reviewed().values()] == [0.776]
        assert run.daily(date(2026, 12, 31)).result.score == 88
        assert {(it.round, it.stakes.unrated, it.giving_up_resigns) for it in run.unfinished()} == {
            (3, Unrated.PEOPLE, False),
            (18, Unrated.CHALLENGE, False),
            (4, Unrated.HELP, False),
            (4, None, True),
        }
        shared = run.resume("20270101-055607-895896bb")
        assert (shared.stakes.people, shared.live.record.screens) == (2, True)
        assert [seat.name for seat in shared.seats] == ["Žofie", "Ota", "Hazel"]
        assert (store.settings.look.colour, told(store), store.unsaved) == ("pink", [], False)
        shared.close()
    before.pop("progress.db")
    assert contents(home).items() > before.items()


def test_what_is_learned_later_is_not_undone_by_the_old_files(released):
    Store().progress.note_try("4fe1bc951f6dc637", right=True)
    progress = Store().progress.read()
    assert (progress.missed, len(progress.mistakes)) == (["1110feeea4a717ce"], 6)


@pytest.mark.parametrize("name", ["progress", "daily", "settings"])
def test_a_missing_file_comes_back_from_its_spare_copy(released, name):
    (released / f"{name}.json").unlink()
    store = Store()
    assert (learned(store), store.settings.name) == (LEARNED, "Žofie")
    assert told(store) == [disk.MISSING]


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("progress", {"solved": "bonuses"}),
        ("progress", {"missed": [7]}),
        ("progress", {"reviewed": {"id": {"accuracy": "0.5"}}}),
        ("progress", {"reviewed": {"id": {"accuracy": True}}}),
        ("progress", {"mistakes": [{"id": 7}]}),
        ("daily", {"pars": {"2026-12-28": 143.9}}),
        ("daily", {"pars": {"2026-12-28": "143"}}),
        ("daily", {"begun": {"2026-12-28": 1}}),
    ],
)
def test_a_wrong_type_is_damage_and_never_a_value(released, name, wrong):
    file = released / f"{name}.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | wrong))
    store = Store()
    assert (learned(store), told(store)) == (LEARNED, [disk.RESTORED])


def test_a_damaged_mistake_is_set_aside_alone(released):
    fields = json.loads((released / "progress.json").read_bytes())
    fields["mistakes"][0]["draft"] = "no"
    (released / "progress.json").write_text(json.dumps(fields))
    store = Store()
    assert (learned(store)[1], told(store)) == (6, [MISTAKE_LOST])
    assert len(Store().progress.read().mistakes) == 6
