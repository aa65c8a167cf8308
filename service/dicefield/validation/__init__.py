"""Checking the fields of a request, with marshmallow."""
