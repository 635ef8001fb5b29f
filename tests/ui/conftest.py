import pytest

from game.storage import Store
from game.ui.i18n import set_language
from game.ui.kit import file_manager
from game.ui.launch import make_app
from game.ui.openings import OpenMenu
from scripts.window.robot import Robot
from tests.ui.no_pixels import forget_blanks, leave_out_pixels, wants_pixels
from tests.ui.support import QuickEngine


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(item, nextitem):
    if nextitem and wants_pixels(nextitem) and not wants_pixels(item):
        forget_blanks()


@pytest.fixture(autouse=True)
def shown_files(monkeypatch):
    """No test opens the system's file manager."""
    shown = []
    monkeypatch.setattr(file_manager, "show", shown.append)
    return shown


@pytest.fixture
def unpainted(request):
    """For any fixture that opens a window. It is painted only for a test marked `pixels`."""
    with pytest.MonkeyPatch.context() as patches:
        if not wants_pixels(request.node):
            leave_out_pixels(patches)
        yield


@pytest.fixture
def start(home, unpainted):
    """Opens the window as a new run of the program would, closing the one before."""
    apps = []

    def open_window(opening=None, size=(1280, 720), engine=None, **settings):
        while apps:
            apps.pop().close()
        store = Store(home)
        for name, value in {"tutorial_offered": True, "speed": "instant", **settings}.items():
            setattr(store.settings, name, value)
        apps.append(make_app(engine or QuickEngine(), store, opening or OpenMenu(), size))
        return Robot(apps[-1])

    yield open_window
    while apps:
        apps.pop().close()
    set_language("en")
