"""Takes up a review where it was left, and keeps what it finds."""

from game.coach.decisions import decisions
from game.coach.progress import Reviewed, mistakes_in
from game.coach.review import Review
from game.coach.reviewer import Reviewer
from game.play.board import Board
from game.play.daily import TOP_LEVEL
from game.rules.scoring import winners
from game.ui.i18n import _
from game.ui.scene import Host
from game.ui.table.failures import SearchFailures


def reviewer_for(
    app: Host, board: Board, first_entry: int, only_stored: bool = False
) -> Reviewer | None:
    """None if the seat has played no card from that entry on, or if none is stored."""
    record, seat = board.record, board.seat
    chosen = [
        each for each in decisions(record, seat) if each.entry >= first_entry and not each.forced
    ]
    if not any(each.is_play for each in chosen):
        return None
    store, network = app.store, app.engine.network_id(TOP_LEVEL)

    def note(review: Review) -> None:
        if (own := app.career.own_game(record)) and own.seat == seat:
            store.progress.note_review(own.id, Reviewed.of(review), mistakes_in(record, review))

    def keep(review: Review) -> None:
        store.reviews.keep(record, review, network)
        note(review)

    def report(error: Exception) -> None:
        SearchFailures(app).log(error)
        app.tell(_("The review stopped: the search failed."))

    game = board.variations.main.game_at(len(record.log))
    best = winners([score.total for score in game.scores()])
    result = (seat in best) / len(best) if game.finished else None
    review = store.reviews.recall(record, Review(chosen, result=result), network)
    if review.complete:
        note(review)
    elif only_stored:
        return None
    return Reviewer(app.engine.advisor(), record, review, keep, report, SearchFailures(app).log)
