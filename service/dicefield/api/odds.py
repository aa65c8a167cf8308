"""odds."""

from flask import Blueprint

blueprint = Blueprint("odds", __name__)
