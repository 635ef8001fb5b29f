"""Makes what ships: puzzles, challenges, translations and pictures."""
