"""The HTTP API: one blueprint for each resource, and the plumbing that they share."""
