"""Opening, running and deleting a stored class."""
