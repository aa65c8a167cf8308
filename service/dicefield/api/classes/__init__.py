"""A class's routes, and its stored records."""
