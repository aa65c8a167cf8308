"""A blueprint for each resource. A route parses its request, makes one call, and answers."""
