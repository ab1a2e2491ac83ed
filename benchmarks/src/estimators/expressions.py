"""Runs the expressions of expressions.js in scikit-learn, or under the prefix "mlxtend." in mlxtend."""

import re
import warnings
from importlib import import_module

import numpy as np

warnings.simplefilter("ignore")

SKLEARN = "calibration compose dummy ensemble feature_selection impute inspection linear_model metrics model_selection naive_bayes neighbors pipeline preprocessing svm tree"
MODULES = [f"sklearn.{name}" for name in SKLEARN.split()] + ["scipy.stats", "mlxtend.feature_selection"]
MLXTEND = ["mlxtend.classifier", "mlxtend.regressor"]


def snake(name):
    if not isinstance(name, str):
        return name
    return int(name) if name.isdigit() else re.sub(r"(?<=[a-z0-9])[A-Z]", lambda found: f"_{found[0].lower()}", name)


def find(name):
    prefix, _, name = name.rpartition(".")
    name = name if name[0].isupper() else snake(name)
    modules = map(import_module, MLXTEND if prefix else MODULES)
    return next(getattr(module, name) for module in modules if hasattr(module, name))


def evaluate(node, tables):
    if isinstance(node, list):
        items = [evaluate(item, tables) for item in node]
        is_named = len(items) > 1 and isinstance(items[0], str) and (hasattr(items[1], "fit") or node[1] in ("drop", "passthrough"))
        return tuple(items) if is_named else items
    if not isinstance(node, dict):
        return node
    if "data" in node:
        return tables[node["data"]]
    if "get" in node:
        owner, key = evaluate(node["of"], tables), snake(node["get"])
        return getattr(owner, f"{key}_") if hasattr(owner, f"{key}_") else owner[key]
    if "call" not in node:
        return {snake(key): evaluate(part, tables) for key, part in node.items()}
    args = [evaluate(arg, tables) for arg in node["args"]]
    options = args.pop() if args and type(args[-1]) is dict else {}
    function = getattr(evaluate(node["of"], tables), snake(node["call"])) if "of" in node else find(node["call"])
    return function(*args, **options)


def plain(value):
    """A result as JSON, with numbers to ten digits. Those that JSON lacks are spelled as JavaScript prints them."""
    if hasattr(value, "toarray"):
        value = value.toarray()
    if isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if isinstance(value, float):
        return float(f"{value:.10g}") if np.isfinite(value) else {"nan": "NaN", "inf": "Infinity"}[str(value)]
    if isinstance(value, dict):
        value = value.values()
    return [plain(item) for item in value] if hasattr(value, "__iter__") and not isinstance(value, str) else value
