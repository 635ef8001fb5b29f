"""The guided game shows nothing before the step that explains it."""

import re
from contextlib import suppress

import pygame

from game.ui import cards
from game.ui.kit.canvas import Canvas
from game.ui.kit.kept import KeptPanels
from game.ui.kit.text import plain
from game.ui.topics import ALL_TOPICS
from game.ui.tutorial import Tutor
from game.ui.tutorial.lessons import STEPS, opened_by
from tests.ui.test_lessons import TITLES
from tests.ui.test_tutorial import follow, wait

EXPLAINED_BY = {
    "Three colours": [r"^region \('item', ., <Item.RESOURCE", r"^region \('item', ., <Item.TILE"],
    "Exploit": [r"^card Exploit"],
    "Bonuses": [r"^region \('bonus'", r"^card Exploit \+\d\D+\d"],
    "Everyone chooses at once": [r"^icon first", r"^region \('last_play'", r"^play "],
    "Hands are passed on": ["back again", "gets your cards", "gets your other three"],
    "Build a floor": [r"^card Floor", r"^band Each", r"^region \('tile'", "(?i)add a tile"],
    "Districts": [r"(?i)district", r"^outline"],
    "Urbanize": [r"^card Urbanize"],
    "New Hand": ["New Hand", r"^icon new_hand"],
    "Who is ahead?": [r"^icon wreath", r"^text .*(±0|leaves)", r"^ghost's label [+−]"],
    "New buildings, new cards": ["Deck", "Discards"],
    "The end: no more tiles": ["^region 'supply'"],
    "The end: no more resources": ["^region 'resources'"],
    "Take the lead": [r"(?i)your lead\b", r"^under a tile .*[+−±]"],
    "Cards that score at the end": [r"^band End", r"^region \('kept_card'"],
    "Help is at hand": [
        *(f"^region '{id}'" for id in ("undo", "hint", "log", "plan", "to_come")),
        "Details",
    ],
}
"""By step: what must not be drawn before it, and must be drawn at some time after."""


def drawn(robot, monkeypatch):
    """All that a fresh frame holds besides the guide's own words, as lines."""
    lines, texts = [], []
    text, icon, face = Canvas.text, Canvas.icon, cards._face

    def note_text(canvas, words, rect, *rest, **named):
        texts.append((plain(words), rect))
        return text(canvas, words, rect, *rest, **named)

    def note_icon(canvas, name, *rest):
        lines.append(f"icon {name}")
        icon(canvas, name, *rest)

    def note_card(*arguments):
        lines.append(f"band {plain(arguments[-1].ribbon)}")
        lines.extend(f"card {use.name} {plain(use.result)}" for use in arguments[-1].lines)
        return face(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", note_text)
        patch.setattr(Canvas, "icon", note_icon)
        patch.setattr(cards, "_face", note_card)
        patch.setattr(KeptPanels, "draw", lambda *call: call[-1]())
        patch.setattr(Tutor, "draw_over", lambda tutor, frame: None)
        robot.table.resumed()
        robot.app.frames.compose()
    marks, tiles = robot.table.marks, robot.table.layout.tiles
    for words, rect in texts:
        under = any(0 <= rect.y - tile.bottom < 3 for tile in tiles)
        lines.append(f"{'under a tile' if under else 'text'} {words}")
    for region in robot.app.canvas.regions:
        tip = region.tip() if callable(region.tip) else region.tip
        lines += f"region {region.id!r}", f"tip {plain(tip or '')}"
    lines += [f"play {plain(label)}" for _space, label, _style in marks.moves]
    lines += [f"ghost's label {plain(marks.labels.get(at, [''])[0])}" for at in marks.ghosts]
    robot.app.frames.compose()
    return [*lines, *["outline"] * bool(marks.outlined)]


def test_nothing_is_on_show_before_the_step_that_explains_it(start, monkeypatch):
    robot, unseen = start(speed="fast"), {it for each in EXPLAINED_BY.values() for it in each}
    robot.click("tutorial")
    tutor, mode, shown = robot.game.part(Tutor), robot.game, [None]

    def check():
        lines = drawn(robot, monkeypatch)
        for title, patterns in EXPLAINED_BY.items():
            for pattern in patterns:
                if found := [each for each in lines if re.search(pattern, each)]:
                    assert TITLES.index(title) < tutor.index + tutor.speaking, (tutor.step, found)
                    unseen.discard(pattern)

    def watch():
        if mode.on_stage is not shown[0] and "stage" not in mode.director.hidden:
            shown[0] = mode.on_stage
            check()

    def look():
        check()
        for at in range(4) if mode.pending and not mode.pending.card else ():
            with suppress(LookupError):
                robot.hover(("card", at))
                check()

    robot.after_step = watch
    follow(robot, len(STEPS) - 1, look)
    robot.click("next")
    robot.await_decision()
    robot.click(("card", 0))
    check()
    assert not unseen


def test_every_topic_is_opened_by_one_step():
    assert opened_by(len(STEPS)) == ALL_TOPICS
    assert sum(len(step.opens) for step in STEPS) == len(ALL_TOPICS)


def test_no_key_reaches_what_is_not_on_show_and_skipping_shows_it_all(start):
    robot = start()
    robot.click("tutorial")
    follow(robot, TITLES.index("Exploit"))
    for key in (pygame.K_t, pygame.K_n):
        robot.key(key)
    assert not (robot.game.pending.tile or robot.game.pending.refusal)
    robot.click("ask_to_skip")
    robot.click("skip_lessons")
    assert wait(robot).topics == ALL_TOPICS
    assert robot.app.controls.find("new_hand")
