"""The one table screen and its modes."""
