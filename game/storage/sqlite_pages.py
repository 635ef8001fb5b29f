"""The bytes of an SQLite file, read without SQLite, which gives up at the first damage.

https://www.sqlite.org/fileformat2.html describes them.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

HEADER_SIZE = 100
_MAGIC = b"SQLite format 3\0"
_COMMIT, _VERSION, _APPLICATION_ID, _COMMIT_AGAIN = 24, 60, 68, 92
"""Places in the header."""
_TABLE_LEAF = 13
_USUAL_PAGE, _SMALLEST_PAGE = 4096, 512
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0)
"""By a cell's type. From 12 on, a type is a text's length."""


@dataclass(frozen=True)
class Header:
    data: bytes

    @property
    def commit(self) -> int:
        """SQLite's count of commits, to which any program's write adds one."""
        return _number(self.data, _COMMIT, 4)

    @property
    def version(self) -> int:
        return _number(self.data, _VERSION, 4)

    @property
    def application_id(self) -> int:
        return _number(self.data, _APPLICATION_ID, 4)

    @property
    def is_sqlite(self) -> bool:
        return len(self.data) == HEADER_SIZE and self.data.startswith(_MAGIC)

    @property
    def commit_is_sound(self) -> bool:
        """The count is there twice."""
        return self.is_sqlite and self.commit == _number(self.data, _COMMIT_AGAIN, 4)

    @property
    def is_sound(self) -> bool:
        """SQLite would read damage to bytes 18 and 19 as "read-only", or as another journal."""
        return self.commit_is_sound and self.data[18:20] == b"\1\1"

    def with_commit(self, commit: int) -> "Header":
        return self._with(_COMMIT, commit)._with(_COMMIT_AGAIN, commit)

    def with_application_id(self, id: int) -> "Header":
        return self._with(_APPLICATION_ID, id)

    def _with(self, at: int, number: int) -> "Header":
        return Header(self.data[:at] + number.to_bytes(4) + self.data[at + 4 :])


def records_in(data: bytes) -> list[tuple[object, ...]]:
    """The rows in whichever pages still look like a table's, in the order of their rowids."""
    # The header's own word on the size of a page may be the damage.
    sizes = (_USUAL_PAGE, 0), (_number(data, 16, 2), _number(data, 20, 1))
    found = [
        dict(_Pages(data, size, size - reserved).rows())
        for size, reserved in dict.fromkeys(sizes)
        if size >= _SMALLEST_PAGE
    ]
    rows = max(found, key=len)
    return [rows[rowid] for rowid in sorted(rows)]


@dataclass(frozen=True)
class _Pages:
    data: bytes
    size: int
    usable: int

    def rows(self) -> Iterator[tuple[int, tuple[object, ...]]]:
        # The first page holds only the schema.
        for number in range(2, len(self.data) // self.size + 2):
            page = self._page(number)
            if _number(page, 0, 1) == _TABLE_LEAF:
                for at in range(8, min(8 + 2 * _number(page, 3, 2), len(page)), 2):
                    with suppress(IndexError, ValueError):
                        yield self._row(page, _number(page, at, 2))

    def _page(self, number: int) -> bytes:
        start = (number - 1) * self.size
        return self.data[start : start + self.usable]

    def _row(self, page: bytes, at: int) -> tuple[int, tuple[object, ...]]:
        length, at = _varint(page, at)
        rowid, at = _varint(page, at)
        if length > len(self.data):
            raise ValueError("longer than the file")
        here = self._length_in_page(length)
        record, following = page[at : at + here], _number(page, at + here, 4)
        # The rest is in a chain of pages, each beginning with the next one's number.
        while len(record) < length:
            if len(more := self._page(following)) <= 4:
                raise ValueError("cut short")
            record, following = record + more[4 : 4 + length - len(record)], _number(more, 0, 4)
        return rowid, _cells(record)

    def _length_in_page(self, length: int) -> int:
        most, least = self.usable - 35, (self.usable - 12) * 32 // 255 - 23
        if length <= most:
            return length
        fitted = least + (length - least) % (self.usable - 4)
        return fitted if fitted <= most else least


def _cells(record: bytes) -> tuple[object, ...]:
    """A text is bytes, and anything else a whole number."""
    types_end, at = _varint(record, 0)
    cells: list[object] = []
    start = types_end
    while at < types_end:
        type, at = _varint(record, at)
        if type < len(_INTEGER_SIZES):
            size = _INTEGER_SIZES[type]
            cells.append(_number(record, start, size) + (type == 9))
        else:
            size = (type - 12) // 2
            cells.append(record[start : start + size])
        start += size
    if start != len(record):
        raise ValueError("not a record")
    return tuple(cells)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError("larger than any of ours")


def _number(data: bytes, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size])
