"""Reads { tables, expressions } from standard input, and prints what each expression gives."""

import json
import sys

import numpy as np
from expressions import evaluate, plain
from scipy.sparse import csr_matrix

job = json.load(sys.stdin)
tables = {}
for name, cells in job["tables"].items():
    table = np.array(cells)
    tables[name] = table.astype(float) if table.dtype == object else table
    if name.startswith("sparse"):
        tables[name] = csr_matrix(tables[name])

results = {}
for name, expression in job["expressions"].items():
    np.random.seed(0)
    try:
        results[name] = plain(evaluate(expression, tables))
    except Exception as error:
        raise RuntimeError(name) from error
json.dump(results, sys.stdout)
