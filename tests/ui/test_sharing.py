"""Games, positions and challenges, out of one window and into another."""

import json
import os
import shutil
import sys
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest

from game.career import GameKind, Help
from game.career.friend import FriendsChallenge
from game.play.daily import daily_seats, daily_seed
from game.rules.position import Position
from game.rules.position_reader import parse_game, read_game
from game.rules.position_start import record_from
from game.rules.record_reader import parse_record
from game.storage.folders import Listed
from game.ui import routes
from game.ui.editor.scene import EditorScene
from game.ui.kit import clipboard, file_manager
from game.ui.kit.text import plain
from game.ui.openings import OpenReplay
from game.ui.scenes import files, results
from game.ui.scenes.menu import MenuScene
from game.ui.wording.friend import comparison
from scripts.measure.editor_clicks import rounds
from scripts.system import ROOT
from tests.storage.support import WHOLE, finished
from tests.ui.support import MeasuredEngine, game_against, toasts
from tests.ui.test_ladder import rated_game
from tests.ui.test_stakes import click, drop, own_save, stakes

POSITION = list(rounds(WHOLE))[6]
IMPOSSIBLE = replace(POSITION, seats=(POSITION.seats[0],) * 3)
CHALLENGE = FriendsChallenge(77, True, ("moss",), 104)


def copied():
    return clipboard.get(pytest.fail)


def paste(robot, text):
    clipboard.put(text, pytest.fail)
    robot.key(pygame.K_v, pygame.KMOD_LCTRL)


def opened(robot):
    """Every record that is put on the board from now on."""
    records, go = [], robot.app.go

    def noting(wish):
        if isinstance(wish, routes.Analyse):
            records.append(wish.record)
        go(wish)

    robot.app.go = noting
    return records


def on_daily(day, score=90):
    rivals = tuple(seat.computer.name for seat in daily_seats(day)[1:])
    return FriendsChallenge(daily_seed(day), True, rivals, score)


def test_a_game_is_copied_and_its_file_shown_from_the_history(start, shown_files):
    robot = start()
    path = robot.app.store.record_path(finished(robot.app.store).id)
    click(robot, "history", ("share", 0), "copy_game")
    assert parse_record(copied().encode()) == WHOLE
    click(robot, ("share", 0), "show_file")
    assert shown_files == [path] and str(path) in toasts(robot.app)


def test_only_what_a_game_has_is_offered(start, shown_files):
    robot = start()
    for record, offered in ((WHOLE, "copy_game"), (record_from(POSITION), None)):
        robot.app.go(routes.Share(record, POSITION))
        robot.step()
        ids = ("copy_game", "challenge", "show_file")
        assert next(filter(robot.app.controls.find, ids), None) == offered
        assert not robot.app.controls.find("show_file")
        robot.click("copy_position")
        assert copied() == POSITION.to_json()
    robot.app.go(routes.ShowFile(WHOLE))
    assert shown_files == [] and "no file" in toasts(robot.app)


@pytest.mark.parametrize(
    "wrap",
    [
        lambda text: text,
        lambda text: f'Look at "this :-{{ one\n```json\n{text}```\nAnd {{then}}?',
        lambda text: "Eva wrote:\r\n" + "".join(f"> {line}\r\n" for line in text.splitlines()),
    ],
    ids=["bare", "chat", "mail"],
)
@pytest.mark.parametrize("way", ["paste", "drop"])
def test_a_paste_and_a_drop_open_the_same_things(start, tmp_path, wrap, way):
    robot = start()
    records, file = opened(robot), tmp_path / "sent.txt"

    def receive(text):
        robot.app.home()
        file.write_text(wrap(text), "utf-16")
        paste(robot, wrap(text)) if way == "paste" else drop(robot, file)

    receive(WHOLE.to_json())
    assert robot.at_table and records == [WHOLE]
    receive(POSITION.to_json())
    assert robot.at_table
    assert Position.of(records[1].replay().view(0), ("",) * 3).plots == POSITION.plots
    receive(IMPOSSIBLE.to_json())
    assert robot.app.scene.editor.position == IMPOSSIBLE and robot.app.scene.editor.checks.wrong
    receive(CHALLENGE.code + "\n")
    assert "104 points against Moss" in plain(robot.app.scene.text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no game, position or challenge"),
        ('{"a": "Ginkgopolis {tile}"}', "no game, position or challenge"),
        ("//far/away.json", "no game, position or challenge"),
        (CHALLENGE.code[:-4], "cut off or mistyped"),
        (CHALLENGE.code.replace("104", "140"), "cut off or mistyped"),
        (replace(CHALLENGE, rivals=("oak",)).code, "newer release"),
        ("Hi!\n" + "\n".join(WHOLE.to_json().splitlines()[:40]), "cut off at line 41"),
        (json.dumps(json.loads(WHOLE.to_json()) | {"log": ["0 play R1"]}), "Entry 0"),
        (WHOLE.to_json() + "x" * 1_000_000, "larger than 1 MB"),
    ],
    ids=range(9),
)
def test_anything_else_gets_a_clear_message(start, text, said):
    robot = start()
    paste(robot, text)
    assert isinstance(robot.app.scene, MenuScene) and said in toasts(robot.app)


def test_a_refusal_goes_when_the_next_paste_opens(start):
    robot = start()
    paste(robot, "hello")
    assert toasts(robot.app)
    paste(robot, WHOLE.to_json())
    assert robot.at_table and not toasts(robot.app)


def test_a_copied_file_is_opened(start, tmp_path):
    robot, file = start(), tmp_path / "moje hra.json"
    file.write_text(WHOLE.to_json(), "utf-8")
    records = opened(robot)
    for text in (f'"{file}"', file.as_uri() + "\r\n"):
        robot.app.home()
        paste(robot, text)
    assert records == [WHOLE, WHOLE]


def test_a_position_comes_off_the_board_as_it_went_on(start):
    position = read_game(ROOT / "tests/records/positions/7-5-seats.json")
    assert position.viewer == 1
    robot = start(OpenReplay(position))
    click(robot, "more", "share", "copy_position")
    back = parse_game(copied().encode())
    assert replace(back, discard=position.discard, round=position.round) == position


def test_a_position_pasted_in_the_editor_stays_there(start):
    robot = start()
    click(robot, "analyse", "set_up")
    editor = robot.app.scene
    paste(robot, f"Try this: {POSITION.to_json()}")
    assert robot.app.scene is editor and editor.editor.position == POSITION


def test_my_unfinished_game_has_had_help_once_it_is_pasted(start):
    robot = rated_game(start, 3)
    text = own_save(robot).read_text("utf-8")
    robot.app.home()
    paste(robot, text)
    robot.click("look")
    (game,) = robot.app.career.unfinished()
    assert Help.OPEN_HANDS in game.stakes.help and not game.stakes.rated


def seat_of(entry):
    return getattr(entry, "seat", -1)


def test_a_challenge_goes_to_another_home_and_the_scores_are_compared(start, home, monkeypatch):
    robot = start(game_against(("moss",), 77), draft=False)
    robot.play_until()
    first = robot.app.scene.results.record
    robot.key(pygame.K_c, pygame.KMOD_LCTRL)
    assert parse_record(copied().encode()) == first
    click(robot, "share", "challenge")
    line, score = copied(), first.replay().scores()[0].total
    assert len(line) < 100 and f"my {score} points" in line
    robot.app.home()
    paste(robot, replace(FriendsChallenge.of(first), score=score + 3).code)
    assert "Your friend wins the challenge by 3 points" in plain(robot.app.scene.text)

    robot.app.close()
    shutil.rmtree(home)
    robot, compared = start(), []
    monkeypatch.setattr(results, "comparison", lambda *scores: compared.append(scores) or "")
    paste(robot, f"[12:01] Eva: {line} :)")
    robot.key(pygame.K_RETURN)
    assert not stakes(robot).rated and stakes(robot).to_beat == score
    robot.play_until()
    again = robot.app.scene.results.record
    # Seats that choose at the same time are logged in the order in which they finish.
    assert sorted(again.log, key=seat_of) == sorted(first.log, key=seat_of)
    assert compared[-1] == (score, score)
    assert robot.app.scene.results.title == "Level with your friend"
    robot.click("same_deal")
    assert (robot.game.live.game.round, stakes(robot).to_beat) == (1, score)


def test_the_comparison_names_the_winner():
    assert [plain(comparison(own, 90)) for own in (91, 90, 80)] == [
        "You 91, your friend 90. You win the challenge by 1 point.",
        "You 90, your friend 90. The challenge is a draw.",
        "You 80, your friend 90. Your friend wins the challenge by 10 points.",
    ]


def test_a_challenge_that_is_pasted_twice_is_one_game(start):
    robot = start()
    for _ in range(2):
        paste(robot, CHALLENGE.code)
        robot.click("take_on")
        robot.play_until(lambda: robot.game.view.round == 1)
        robot.app.home()
    (game,) = robot.app.career.unfinished()
    assert game.stakes.help == Help.KNOWN_DEAL


@pytest.mark.parametrize("begun", [False, True])
def test_a_challenge_on_todays_deal_is_the_one_try_at_it(start, begun):
    robot, today = start(engine=MeasuredEngine()), date.today()
    if begun:
        robot.app.go(routes.StartDaily(today))
        robot.app.home()
    paste(robot, on_daily(today).code)
    robot.click("take_on")
    robot.app.home()
    (game,) = robot.app.career.unfinished()
    assert (game.stakes.kind, game.stakes.rated, game.stakes.to_beat) == (GameKind.DAILY, True, 90)
    robot.app.career.give_up(game.id)
    paste(robot, on_daily(today).code)
    robot.click("take_on")
    assert (stakes(robot).kind, stakes(robot).rated) == (GameKind.FREE, False)


def test_nothing_that_is_pasted_spoils_a_daily_deal(start):
    robot, today = start(), date.today()
    tomorrow = today + timedelta(1)
    for text, said in (
        (on_daily(tomorrow).code, "Paste it again then"),
        (replace(on_daily(today), rivals=("easy",)).code, "Play that first"),
        (replace(WHOLE, seed=daily_seed(today)).to_json(), "your try is not rated"),
    ):
        paste(robot, text)
        assert said in plain(robot.app.scene.text)
        robot.key(pygame.K_RETURN)
        assert isinstance(robot.app.scene, MenuScene)
    days = [robot.app.career.daily(day) for day in (today, tomorrow)]
    assert not any(day.known or day.spent or day.going_on for day in days)


def test_analyse_reaches_my_games_the_editor_and_the_files(start, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "usual_places", lambda: {tmp_path: "Downloads"})
    (tmp_path / "games").mkdir()
    for number in range(20):
        file = tmp_path / "games" / f"*{{tile}}* {number}.json"
        file.write_text(replace(WHOLE, seed=number).to_json(), "utf-8")
        os.utime(file, (1e9, 1e9 - number))
    (tmp_path / "photo.png").touch()
    robot = start()
    finished(robot.app.store)
    records = opened(robot)
    click(robot, "analyse", ("game", 0), "close", "set_up")
    assert isinstance(robot.app.scene, EditorScene)
    click(robot, "close", "open_file")
    assert [each.path.name for each in robot.app.scene.listed] == ["games"]
    robot.click(("file", 0))
    for key in (*[pygame.K_DOWN] * 15, pygame.K_RETURN):
        robot.key(key)
    assert [each.seed for each in records] == [5, 14]


def test_a_folder_that_has_gone_is_said_to_be_unreadable(start, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "usual_places", lambda: {tmp_path / "gone": "Downloads"})
    robot = start()
    click(robot, "analyse", "open_file")
    assert robot.app.scene.listed == []
    robot.click("up")
    assert robot.app.scene.folder == tmp_path


def test_the_file_manager_is_the_first_that_works(tmp_path):
    def touching(name, status):
        return [sys.executable, "-c", f"open({str(tmp_path / name)!r}, 'w'); exit({status})"]

    missing = [str(tmp_path / "missing")]
    file_manager.run_first([missing, touching("a", 1), touching("b", 0), touching("c", 0)])
    assert sorted(os.listdir(tmp_path)) == ["a", "b"]
    ask, fallback = file_manager.commands_for(Path("/a, b/c.json"), "linux")
    assert ask[-2].endswith("/a%2C%20b/c.json") and fallback[0] == "xdg-open"


def test_above_a_drives_top_folder_are_the_other_drives(start, tmp_path, monkeypatch):
    (tmp_path / "game.json").write_text(WHOLE.to_json(), "utf-8")
    monkeypatch.setattr(files, "drives", lambda: [Listed(tmp_path)])
    monkeypatch.setattr(files, "usual_places", lambda: {Path(tmp_path.anchor): "Top"})
    robot = start()
    robot.app.go(routes.Page.FILES)
    robot.step()
    robot.click("up")
    assert not robot.app.controls.find("up").click
    robot.click(("file", 0))
    robot.click(("file", 0))
    assert robot.board.board.record.log == WHOLE.log
