"""A contest, replayed from its set-up and the faces that were rolled. No I/O."""
