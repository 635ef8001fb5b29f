"""The city as the table shows it: at a slant, in one light from the upper left."""
