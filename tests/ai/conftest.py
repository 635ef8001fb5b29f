import pytest


@pytest.fixture(autouse=True)
def _compiled_once(compiled):
    """Otherwise each worker would compile the players for itself."""
