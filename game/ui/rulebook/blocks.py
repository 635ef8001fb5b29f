"""What a page is set from. Each block is as tall as its words need, in any language."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules import Card, Character
from game.ui.kit.canvas import Canvas, PanelStyle, centred
from game.ui.kit.text import RGB, Align, Text, Weight, fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import rule_line
from sprites import palette


class Page(NamedTuple):
    canvas: Canvas
    seen: FRect
    enlarge: Callable[[Card | Character], object]


class Block:
    _measured: tuple[float, float, float] = (0, 0, 0)

    def height(self, canvas: Canvas, width: float) -> float:
        if self._measured[:2] != (canvas.scale, round(width, 1)):
            self._measured = canvas.scale, round(width, 1), self.measure(canvas, width)
        return self._measured[2]

    def measure(self, canvas: Canvas, width: float) -> float:
        raise NotImplementedError

    def draw(self, page: Page, rect: FRect) -> None:
        """`rect` is taller than was asked for when a neighbour needs more."""
        raise NotImplementedError


class Words(Block):
    def __init__(
        self,
        text: Text,
        size: float = Type.BODY,
        colour: RGB = palette.INK,
        weight: Weight = "regular",
        align: Align = "left",
    ) -> None:
        self.text = fill(text) if isinstance(text, str) else text
        self._size, self._colour = size, colour
        self._weight: Weight = weight
        self._align: Align = align

    def measure(self, canvas: Canvas, width: float) -> float:
        return canvas.measure(self.text, self._size, width, self._weight).y

    def draw(self, page: Page, rect: FRect) -> None:
        page.canvas.text(self.text, rect, self._size, self._colour, self._weight, self._align)


def lead(text: Text) -> Block:
    return Words(text, Type.LEAD)


def heading(text: Text, align: Align = "left") -> Block:
    return Words(text, Type.LEAD, palette.FOREST, "bold", align)


def caption(text: Text, align: Align = "centre") -> Block:
    return Words(text, Type.SMALL, palette.INK_SOFT, align=align)


class Stack(Block):
    """Spare height goes round the blocks (`middle`), between them (`spread`) or to one (`grow`)."""

    def __init__(
        self,
        *blocks: Block,
        gap: float = Gap.USUAL,
        middle: bool = False,
        spread: bool = False,
        grow: int | None = None,
    ) -> None:
        self._blocks, self._gap = blocks, gap
        self._middle, self._spread, self._grow = middle, spread, grow

    def measure(self, canvas: Canvas, width: float) -> float:
        return sum(block.height(canvas, width) + self._gap for block in self._blocks) - self._gap

    def draw(self, page: Page, rect: FRect) -> None:
        spare = rect.height - self.height(page.canvas, rect.width)
        y = rect.y + (spare / 2 if self._middle else 0)
        gap = self._gap + (spare / (len(self._blocks) - 1) if self._spread else 0)
        for at, block in enumerate(self._blocks):
            height = block.height(page.canvas, rect.width) + (spare if at == self._grow else 0)
            place = FRect(rect.x, y, rect.width, height)
            if place.colliderect(page.seen):
                block.draw(page, place)
            y = place.bottom + gap


class Columns(Block):
    """A column with no width of its own shares what the others leave."""

    def __init__(
        self, *blocks: Block, widths: Sequence[float] = (), gap: float = Gap.USUAL
    ) -> None:
        self._blocks, self._gap = blocks, gap
        self._fixed = [*widths, *[0] * (len(blocks) - len(widths))]

    def _columns(self, width: float) -> list[tuple[Block, float]]:
        spare = width - sum(self._fixed) - self._gap * (len(self._blocks) - 1)
        share = spare // max(1, self._fixed.count(0))
        return [(block, own or share) for block, own in zip(self._blocks, self._fixed, strict=True)]

    def measure(self, canvas: Canvas, width: float) -> float:
        return max(block.height(canvas, own) for block, own in self._columns(width))

    def draw(self, page: Page, rect: FRect) -> None:
        x = rect.x
        for block, width in self._columns(rect.width):
            block.draw(page, FRect(x, rect.y, width, rect.height))
            x += width + self._gap


class Blank(Block):
    def measure(self, canvas: Canvas, width: float) -> float:
        return 0

    def draw(self, page: Page, rect: FRect) -> None:
        pass


def grid(
    blocks: Sequence[Block], across: int, gap: float = Gap.USUAL, down: float = Gap.USUAL
) -> Block:
    padded = [*blocks, *[Blank()] * (-len(blocks) % across)]
    rows = (Columns(*padded[at : at + across], gap=gap) for at in range(0, len(padded), across))
    return Stack(*rows, gap=down, spread=True)


class Box(Block):
    def __init__(self, inner: Block, style: PanelStyle = "paper_inset", pad: int = 12) -> None:
        self._inner, self._pad = inner, pad
        self._style: PanelStyle = style

    def measure(self, canvas: Canvas, width: float) -> float:
        return self._inner.height(canvas, width - 2 * self._pad) + 2 * self._pad

    def draw(self, page: Page, rect: FRect) -> None:
        page.canvas.panel(rect, self._style)
        self._inner.draw(page, rect.inflate(-2 * self._pad, -2 * self._pad))


class Note(Box):
    """A piece of advice. Flat and pale, so that it is not taken for a button."""

    def __init__(self, text: Text) -> None:
        super().__init__(
            Columns(Icon("hint", 24), Words(text, Type.BODY), widths=[26], gap=Gap.NEAR),
            pad=Gap.NEAR,
        )

    def draw(self, page: Page, rect: FRect) -> None:
        page.canvas.fill(rect, palette.mix(palette.PAPER, palette.GOLD, 0.32), 10)
        self._inner.draw(page, rect.inflate(-2 * self._pad, -2 * self._pad))


class Line(Block):
    def measure(self, canvas: Canvas, width: float) -> float:
        return 1

    def draw(self, page: Page, rect: FRect) -> None:
        rule_line(page.canvas, rect.topleft, rect.width)


class Icon(Block):
    def __init__(self, name: str, size: float = 32) -> None:
        self.name, self._size = name, size

    def measure(self, canvas: Canvas, width: float) -> float:
        return self._size

    def draw(self, page: Page, rect: FRect) -> None:
        page.canvas.icon(self.name, rect.center, self._size, palette.FOREST)


class Number(Block):
    SIZE = 24

    def __init__(self, number: int) -> None:
        self._number = number

    def measure(self, canvas: Canvas, width: float) -> float:
        return self.SIZE

    def draw(self, page: Page, rect: FRect) -> None:
        disc = centred(rect.center, self.SIZE, self.SIZE)
        page.canvas.fill(disc, palette.FOREST, self.SIZE / 2)
        page.canvas.text(str(self._number), disc, Type.BODY, palette.CREAM, "bold", "centre")


class Keycaps(Block):
    def __init__(self, *names: str) -> None:
        self._names = names

    def measure(self, canvas: Canvas, width: float) -> float:
        return 22

    def draw(self, page: Page, rect: FRect) -> None:
        canvas, x = page.canvas, rect.x
        for name in self._names:
            label = fill(name)
            width = max(26, round(canvas.measure(label, Type.SMALL, weight="semibold").x) + 14)
            cap = FRect(x, rect.centery - 10, width, 19)
            canvas.fill(cap.move(0, 2), palette.INK_SOFT, 6)
            canvas.fill(cap, palette.WHITE, 6)
            canvas.outline(cap, palette.INK_SOFT, 6, 1)
            canvas.text(label, cap, Type.SMALL, weight="semibold", align="centre")
            x = cap.right + 5


def steps(*texts: Text) -> Block:
    rows = (
        Columns(Number(number), Words(text), widths=[Number.SIZE], gap=Gap.NEAR)
        for number, text in enumerate(texts, 1)
    )
    return Stack(*rows, gap=Gap.NEAR, spread=True)


def entry(
    picture: Block, title: Text, text: Text, width: float = 40, size: float = Type.BODY
) -> Block:
    """A picture, with a name and a few words beside it."""
    name = Words(title, Type.LEAD if size >= Type.BODY else Type.BODY, palette.FOREST, "bold")
    return Columns(
        picture, Stack(name, Words(text, size), gap=0, middle=True), widths=[width], gap=Gap.USUAL
    )


def table(rows: Sequence[Sequence[Text]], first: float, pad: float = 5) -> Block:
    """The top row is its head. `first` is the width of the column of names."""
    lines: list[Block] = []
    for at, (name, *cells) in enumerate(rows):
        colour = palette.INK if at else palette.FOREST
        weight: Weight = "regular" if at else "bold"
        figures = (Words(cell, Type.BODY, colour, weight, "centre") for cell in cells)
        lines += [
            Line(),
            Columns(
                Words(name, Type.BODY, colour, weight), *figures, widths=[first], gap=Gap.TIGHT
            ),
        ]
    return Stack(*lines[1:], gap=pad)
