"""chances."""

from flask import Blueprint

blueprint = Blueprint("chances", __name__)
