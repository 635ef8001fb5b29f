"""The speeds of the animation. The command line names them without loading the store."""

SPEEDS = ("slow", "normal", "fast", "instant")
