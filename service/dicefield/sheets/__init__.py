"""Score sheets: reading those that people keep, and writing our own. No I/O."""
