"""The game: its rules, the table that runs it, storage and the window."""
