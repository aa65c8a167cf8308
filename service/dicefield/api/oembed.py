"""oembed."""

from flask import Blueprint

blueprint = Blueprint("oembed", __name__)
