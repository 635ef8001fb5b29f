"""The ways in which two moves can differ. `game.coach.explanation` chooses among them."""
