"""`check` and `advise` take a position wherever they take a record."""

from game.cli.advise import advise
from game.cli.check import check
from game.play.stand_in import StandIn
from game.rules.position_reader import read_game
from tests.rules.test_position import FOLDER

FILE = str(FOLDER / "0-2-seats.json")


def test_check_gives_the_scores_or_the_fault():
    fields = check(FILE).fields
    assert (fields["scores"], fields["round"], fields["waiting_for"]) == ([69, 64], 27, [0, 1])
    refused = check(str(FOLDER / "impossible/token-on-a-building.json"))
    assert (refused.fields["ok"], refused.fields["entry"], refused.status) == (False, None, 1)


def test_advise_needs_the_seats_secrets():
    own, rival, absent = (next(advise([FILE], at, 0, StandIn(), lambda: None)) for at in range(3))
    assert own.fields["move"].split()[2] in map(str, read_game(FILE).seats[0].hand)
    assert ("'hand'" in rival.fields["error"], rival.status, absent.status) == (True, 1, 2)
