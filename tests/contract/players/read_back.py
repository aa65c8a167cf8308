"""Passes each [schema, document] on standard input through a Python client's model, and back."""

import importlib
import json
import sys

models = importlib.import_module(f"{sys.argv[1]}.models")
results = []
for name, document in json.load(sys.stdin):
    # Both generators rename Class, each in its own way.
    model = next(filter(None, (getattr(models, n, None) for n in (name, f"Model{name}"))))
    results.append(model.from_dict(document).to_dict())
json.dump(results, sys.stdout, default=lambda time: time.isoformat())
