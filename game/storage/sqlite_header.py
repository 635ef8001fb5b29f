"""The first bytes of an SQLite file: https://www.sqlite.org/fileformat2.html"""

from dataclasses import dataclass

HEADER_SIZE = 100
_MAGIC = b"SQLite format 3\0"
_COMMIT, _LENGTH, _VERSION, _APPLICATION_ID, _COMMIT_AGAIN = 24, 28, 60, 68, 92
"""Places in the header."""


@dataclass(frozen=True)
class Header:
    data: bytes

    @property
    def commit(self) -> int:
        """SQLite's count of commits, to which any program's write adds one."""
        return self._number(_COMMIT)

    @property
    def version(self) -> int:
        return self._number(_VERSION)

    @property
    def application_id(self) -> int:
        return self._number(_APPLICATION_ID)

    @property
    def is_sqlite(self) -> bool:
        return len(self.data) == HEADER_SIZE and self.data.startswith(_MAGIC)

    @property
    def commit_is_sound(self) -> bool:
        """The count is there twice."""
        return self.is_sqlite and self.commit == self._number(_COMMIT_AGAIN)

    @property
    def is_sound(self) -> bool:
        """SQLite would read damage to bytes 18 and 19 as "read-only", or as another journal."""
        return self.commit_is_sound and self.data[18:20] == b"\1\1"

    def with_commit(self, commit: int) -> "Header":
        return self._with(_COMMIT, commit)._with(_COMMIT_AGAIN, commit)

    def with_application_id(self, id: int) -> "Header":
        return self._with(_APPLICATION_ID, id)

    def of_any_length(self) -> "Header":
        """SQLite then goes by the size of the file."""
        return self._with(_LENGTH, 0)

    def _number(self, at: int) -> int:
        return int.from_bytes(self.data[at : at + 4])

    def _with(self, at: int, number: int) -> "Header":
        return Header(self.data[:at] + number.to_bytes(4) + self.data[at + 4 :])
