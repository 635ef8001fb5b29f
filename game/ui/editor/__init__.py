"""The editor of positions. `Editor` holds the work and needs no window; `EditorScene` shows it."""
