"""Each command, its output and its exit status."""

import json
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

import main
from ai import commands
from ai.players.levels import BUDGETS, load_network
from game.coach.decisions import decisions
from game.play.seats import specs
from game.rules import Phase, parse_entry
from game.rules.record_reader import read_record
from game.ui.openings import OpenDemo, OpenGame, OpenMenu, OpenReplay
from scripts.system import ROOT
from tests.ai.positions import random_network

RECORDS = ROOT / "tests" / "records"
LEGAL = RECORDS / "legal" / "05-3-seats.json"
ILLEGAL = RECORDS / "illegal" / "card-not-in-hand.json"
WHOLE = read_record(LEGAL)


@pytest.fixture
def call(capsys):
    def call(*arguments, status=0):
        try:
            ended = main.run([str(each) for each in arguments])
        except SystemExit as exit:
            ended = exit.code
        out, err = capsys.readouterr()
        assert ended == status, err
        # Whichever test first needs the compiled players is told of the wait.
        err = [line for line in err.splitlines() if not line.startswith("Compiling")]
        as_json = [json.loads(line) for line in out.splitlines()] if "--json" in arguments else None
        return SimpleNamespace(out=out.splitlines(), err=err, json=as_json)

    return call


@pytest.fixture
def cut(tmp_path):
    def cut(entries):
        path = tmp_path / f"{entries}.json"
        path.write_text(replace(WHOLE, log=WHOLE.log[:entries]).to_json(), encoding="utf-8")
        return path

    return cut


@pytest.fixture
def opened(monkeypatch):
    """What the window was asked to show."""
    openings = []
    launch = SimpleNamespace(open_window=lambda engine, store, what: openings.append(what) or 0)
    monkeypatch.setitem(sys.modules, "game.ui.launch", launch)
    return openings


@pytest.mark.parametrize(
    ("line", "opening"),
    [
        ("", OpenMenu()),
        ("play", OpenGame()),
        ("play --against Easy,hard --seed 0", OpenGame(specs(("easy", "hard")), 0)),
        ("play --against Moss,master", OpenGame(specs(("moss", "master")))),
        ("play --against Human", OpenGame((None,))),
        ("play --against easy,human,human", OpenGame((*specs(["easy"]), None, None))),
        ("demo", OpenDemo()),
        (
            "demo --players flat,expert --seed 7 --speed Fast --once",
            OpenDemo(specs(("flat", "expert")), 7, "fast", True),
        ),
    ],
)
def test_a_window_command_opens_what_it_names(call, opened, line, opening):
    call(*line.split())
    assert opened == [opening]


def test_replay_opens_a_record_and_refuses_a_bad_one_without_a_window(call, opened):
    assert call("replay", ILLEGAL, status=1).err == [
        f"{ILLEGAL}: entry 11: card B is not in the hand"
    ]
    call("replay", LEGAL)
    assert opened == [OpenReplay(WHOLE)]


@pytest.mark.parametrize(
    "command", ["play", "demo", "replay", "check", "advise", "review", "arena", "bench"]
)
def test_every_command_has_help(call, command):
    assert any(line.split()[:1] == [command] for line in call("--help").out)
    assert call(command, "--help").out[0].startswith(f"usage: ginkgopolis {command}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "invalid choice: 'dance'"),
        ("play --against genius", "no player 'genius'; choose from easy, normal, hard, expert"),
        ("play --against easy,easy,easy,easy,easy", "1 to 4 players"),
        ("play --against ,", "1 to 4 players"),
        ("play --against human@a.npz", "human uses no network"),
        ("demo --players human,easy", "no player 'human'"),
        ("play --seed ten", "'ten' is not a whole number"),
        (f"play --seed {2**63}", "not a whole number from 0 to"),
        ("play --json", "unrecognized arguments"),
        ("demo --players hard", "2 to 5 players"),
        ("demo --speed warp", "invalid choice: 'warp'"),
        ("check", "FILE"),
        ("advise x.json", "--seat"),
        ("advise x.json --seat -1", "from 0 to 4"),
        ("advise x.json --seat 0 --level human", "no player 'human'"),
        ("advise x.json --seat 0 --level hard@", "a network's file must follow"),
        ("arena --players random@a.npz,hard --games 2", "random uses no network"),
        ("arena --players @a.npz,hard --games 2", "no player ''"),
        ("review x.json --seat 5", "from 0 to 4"),
        ("arena --players easy,hard --games 0", "--games"),
        ("arena --players easy,hard --games 2 --jobs 0", "--jobs"),
        ("arena --players easy,\x1b[2J --games 2", r"no player '\x1b[2J'"),
    ],
)
def test_a_wrong_call_gets_one_line_and_status_2(call, opened, line, cause):
    done = call(*line.split(), status=2)
    [message] = done.err
    assert cause in message
    assert (done.out, opened) == ([], [])


def test_check_agrees_with_every_recorded_game(call):
    files = sorted([*RECORDS.glob("legal/*.json"), *RECORDS.glob("illegal/*.json")])
    lines = call("check", *files, "--json", status=1).json
    assert [line["file"] for line in lines] == [str(file) for file in files]
    for file, line in zip(files, lines, strict=True):
        known = json.loads(file.read_bytes())
        if "refuse_at" in known:
            assert (line["ok"], line["entry"]) == (False, known["refuse_at"])
        else:
            assert (line["ok"], line["finished"], line["scores"]) == (True, True, known["scores"])


def test_check_goes_on_after_a_file_that_it_cannot_read(call, cut):
    gone, unfinished = call("check", "gone.json", cut(4), "--json", status=1).json
    assert gone == {"file": "gone.json", "ok": False, "entry": None, "error": gone["error"]}
    assert gone["error"] == "there is no such file"
    assert (unfinished["ok"], unfinished["finished"]) == (True, False)
    assert unfinished["waiting_for"] == [0, 1, 2]


def test_a_star_that_the_shell_left_is_expanded(call, cut, tmp_path):
    files = [cut(4).rename(tmp_path / "[a] 1.json"), cut(5).rename(tmp_path / "[a] 2.json")]
    lines = call("check", tmp_path / "[a] *.json", "none*", "--json", status=1).json
    assert [line["file"] for line in lines] == [*map(str, files), "none*"]


def test_check_for_people(call, cut):
    done = call("check", LEGAL, "two\nlines", cut(30), cut(0), status=1)
    assert done.out == [
        f"{LEGAL}: legal, finished: Seat 0 59, Seat 1 50, Seat 2 37",
        f"{cut(30)}: legal, stops in round 3; seats to decide: 0",
        f"{cut(0)}: legal, stops in the set-up; a shuffle is due",
    ]
    assert [line.partition(":")[0] for line in done.err] == [r"two\x0alines"]


def test_advise_makes_every_kind_of_decision_legally_and_repeatably(call, cut):
    kinds = {each.view.phase: each.entry for each in decisions(WHOLE, 0)}
    assert set(kinds) == {Phase.DRAFT, Phase.CHOOSE, Phase.TAKE, Phase.TOKEN, Phase.RETURN}
    files, options = list(map(cut, kinds.values())), ("--seat", 0, "--level", "normal", "--seed", 3)
    lines = call("advise", *files, *options, "--json").json
    for entries, line in zip(kinds.values(), lines, strict=True):
        move = parse_entry(line["move"])
        assert move.seat == 0
        WHOLE.replay(entries).check(move)
    backwards = call("advise", *files[::-1], *options).out
    assert backwards[::-1] == [f"{line['file']}: {line['move']}" for line in lines]


def test_advise_refuses_a_seat_with_nothing_to_decide_and_handles_the_rest(call, cut):
    lines = call("advise", LEGAL, cut(5), cut(3), cut(4), "--seat", 0, "--json", status=1).json
    assert [line.get("error") for line in lines] == [
        "the game is over, so no seat is to decide",
        "seat 0 is not to decide; the game waits for seat 1 and seat 2",
        "seat 0 is not to decide; the game waits for a shuffle",
        None,
    ]
    assert lines[3]["move"].startswith("0 keep ")


@pytest.mark.parametrize("command", ["advise", "review"])
def test_a_seat_that_the_game_lacks_is_a_wrong_call_and_a_bad_file_is_refused(call, command):
    assert call(command, LEGAL, "--seat", 3, status=2).err == [
        f"{LEGAL}: there is no seat 3; this game has seats 0 to 2"
    ]
    assert call(command, ILLEGAL, "--seat", 0, "--json", status=1).json[0]["entry"] == 11


def test_review_grades_each_card_play_of_the_seat(call, cut):
    file, log = cut(26), [str(entry) for entry in WHOLE.log[:26]]
    [graded] = call("review", file, "--seat", 1, "--json").json
    plays = graded["plays"]
    own = [(index, entry) for index, entry in enumerate(log) if entry.startswith("1 play")]
    assert [(play["entry"], play["played"]) for play in plays] == own != []
    for play in plays:
        WHOLE.replay(play["entry"]).check(parse_entry(play["best"]))
        assert play["loss"] >= 0
    mean = sum(play["loss"] for play in plays) / len(plays)
    assert graded["mean_loss"] == pytest.approx(mean, abs=0.01)
    table = call("review", file, "--seat", 1).out
    made = [index for index, entry in enumerate(log) if entry.startswith("1 ")]
    assert [each["entry"] for each in graded["decisions"]] == made
    assert [int(row.split()[1]) for row in table[1:-1] if row[:5].strip()] == made
    for each in graded["decisions"]:
        assert each["grade"] in ("best", "good", "inaccuracy", "mistake", "blunder")
        assert 0 <= each["chance_loss"] <= 1
        for row in each["reasons"]:
            assert set(row) == {"kind", "points", "played", "best", "sure", "text"}
            assert row["points"] == pytest.approx(row["best"] - row["played"])
        total = sum(row["points"] for row in each["reasons"])
        assert total == pytest.approx(each["loss"], abs=0.07)
    assert any(each["reasons"] for each in plays)
    assert table[-1] == f"Seat 1 lost {graded['mean_loss']:.1f} points a play, on average."


def test_review_of_a_game_with_no_play_yet(call, cut):
    [graded] = call("review", cut(4), "--seat", 0, "--json").json
    assert (graded["mean_loss"], graded["plays"]) == (0, [])


ARENA = ("arena", "--players", "random,easy", "--seed", 4)


def test_arena_reports_in_the_order_given_and_writes_its_games(call, tmp_path):
    folder = tmp_path / "nové hry" / "1"
    [match] = call(*ARENA, "--games", 6, "--jobs", 2, "--records", folder, "--json").json
    random, easy = match["players"]
    assert (match["games"], random["name"], easy["name"]) == (6, "random", "easy")
    assert easy["interval"][0] < easy["win_share"] == 1 - random["win_share"] > 0.5
    records = [read_record(file) for file in sorted(folder.iterdir())]
    scores = [each.replay().scores()[1 - n % 2].total for n, each in enumerate(records)]
    assert easy["mean_score"] == pytest.approx(sum(scores) / 6)

    table = call(*ARENA, "--games", 6, "--jobs", 1, "--records", folder).out
    assert table[2].split()[:2] == ["easy", f"{easy['win_share']:.1%}"]
    assert [read_record(file) for file in sorted(folder.iterdir())] == records


def test_arena_says_what_it_cut_short_and_overwrites_no_other_record(call, tmp_path):
    (tmp_path / "random-easy-seed4-0000.json").write_text("mine")
    table = call(*ARENA, "--games", 1, "--max-rounds", 2, "--records", tmp_path).out
    assert table[-2:] == [
        "Stopped after 2 rounds and scored as they stood: 1.",
        "For equal turns in each seat, play a multiple of 2 games.",
    ]
    assert (tmp_path / "random-easy-seed4-0000.json").read_text() == "mine"
    assert read_record(tmp_path / "random-easy-seed4-0000-2.json").replay().round == 3


def test_arena_refuses_a_folder_that_it_cannot_write_before_it_plays(call):
    done = call(*ARENA, "--games", 9999, "--records", LEGAL, status=1)
    assert done.err == [f"{LEGAL}: records cannot be written in this folder: it is a file"]


def test_arena_keeps_its_result_if_a_record_cannot_be_written(call, tmp_path):
    (tmp_path / "random-easy-seed4-0000.json").mkdir()
    done = call(*ARENA, "--games", 2, "--jobs", 1, "--records", tmp_path, "--json")
    [warning] = done.err
    assert warning == f"no more records can be written: {done.json[0]['records_error']}"
    assert done.json[0]["games"] == 2


def test_arena_plays_networks_of_different_sizes_and_notes_their_ids(call, tmp_path):
    (small := random_network()).save(file := tmp_path / "Malá síť @1.npz")
    players = ("--players", f"hard@{file}, Hard", "--records", tmp_path / "games")
    [match] = call("arena", *players, "--games", 2, "--jobs", 2, "--json").json
    assert [each["name"] for each in match["players"]] == [f"hard@{file}", "hard"]
    first = read_record(tmp_path / "games" / "hard-hard-seed0-0000.json")
    assert first.network == f"{small.id} {load_network().id}"


@pytest.mark.parametrize(
    "line", ["play --against", "arena --games 2 --players", "advise x.json --seat 0 --level"]
)
def test_a_file_that_is_no_network_is_refused_before_anything_is_played(call, opened, line):
    players = f"hard@{LEGAL}" + ",easy" * line.startswith("arena")
    done = call(*line.split(), players, status=1)
    assert done.err == [f"{LEGAL}: this is not a network's file, or it is damaged"]
    assert opened == []


def test_bench_gives_its_figures(call, monkeypatch):
    monkeypatch.setattr("ai.measure.bench._SECONDS", 0.02)
    for level in ("expert", "master"):
        monkeypatch.setitem(BUDGETS, level, BUDGETS["hard"])
    [figures] = call("bench", "--json").json
    assert min(figures["random_playouts_per_s"][seats] for seats in ("2", "4")) > 0


def test_an_unexpected_error_is_one_line_and_a_log(call, home, monkeypatch):
    monkeypatch.setattr(commands, "bench", lambda: 1 / 0)
    [message] = call("bench", status=1).err
    [log] = (home / "logs").iterdir()
    assert message == f"ginkgopolis: unexpected error: division by zero; the details are in {log}"
    assert "ZeroDivisionError" in log.read_text("utf-8")
