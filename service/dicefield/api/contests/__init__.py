"""A contest's routes, and its stored record."""
