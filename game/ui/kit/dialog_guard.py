"""Keeps a press that was meant for the scene before from answering a dialog that has just come."""

_UNASKED_SECONDS, _PAUSE = 0.8, 0.35
_ANSWERS = frozenset({"enter", "space", "escape", "click"})


class DialogGuard:
    def __init__(self) -> None:
        self._left = 0.0
        self._unasked = False

    @property
    def up(self) -> bool:
        return self._left > 0

    def came_unasked(self) -> None:
        self._left, self._unasked = _UNASKED_SECONDS, True

    def came_by_enter(self) -> None:
        self._left, self._unasked = _PAUSE, False

    def lift(self) -> None:
        self._left = 0.0

    def pass_time(self, seconds: float) -> None:
        self._left -= seconds

    def stops(self, press: str) -> bool:
        """`press` is a key's chord, or "click". A run of quick presses is stopped to its end."""
        if self.up and (press in _ANSWERS if self._unasked else press == "enter"):
            self._left = max(self._left, _PAUSE)
            return True
        if not self._unasked:
            self.lift()  # any other press shows that the dialog has been seen
        return False
