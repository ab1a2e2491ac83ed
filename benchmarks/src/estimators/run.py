"""Times a job of speed.js in scikit-learn. It is the twin of run.js."""

import json
import sys
from time import perf_counter

import numpy as np
from expressions import evaluate, snake

job = json.loads(sys.argv[1])
X, y, rows, truth = (np.fromfile(f"{job['folder']}/{name}", np.float32) for name in ("x", "y", "rows", "truth"))
X, rows = X.reshape(len(y), -1), rows.reshape(len(truth), -1)

runs = []
while len(runs) < job["mostRuns"] and sum(map(sum, runs)) < job["seconds"]:
    estimator = evaluate(job["estimator"], {})
    start = perf_counter()
    estimator.fit(X, y)
    fitted = perf_counter()
    getattr(estimator, snake(job["answer"]))(rows)
    runs.append([fitted - start, perf_counter() - fitted])
json.dump({"runs": runs, "score": estimator.score(rows, truth) if hasattr(estimator, "score") else None}, sys.stdout)
