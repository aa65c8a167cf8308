"""The sources of openapi.yaml: prose and paths by hand, and schemas from the code."""
