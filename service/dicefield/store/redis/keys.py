"""The names that we use in Redis. An ACL can allow them all with `~dicefield* &dicefield*`."""

RECORD_PREFIX = "dicefield:"
LIMITS_PREFIX = "dicefield-limits"
"""Apart from the records, which a backup lists."""

CHANNEL = "dicefield:changes"
"""Each write publishes its record's name here."""

UNUSED_NAME = "dicefield:nothing"
"""A key that is never stored and a channel that is never used, for trying things out."""
