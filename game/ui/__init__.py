"""The window: the pygame loop, scenes, widgets and animation."""
