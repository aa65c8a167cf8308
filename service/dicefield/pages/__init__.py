"""The answers that are HTML."""
