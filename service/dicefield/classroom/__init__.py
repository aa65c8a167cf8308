"""A class of pupils: its roster, its groups, their series of contests, and the board."""
