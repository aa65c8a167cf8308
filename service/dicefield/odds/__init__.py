"""Exact odds, counted from each game's scoring function. No I/O."""
