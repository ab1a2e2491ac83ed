"""Times XGBoost or LightGBM scoring or explaining an exported model, and prints the median seconds for each batch size as JSON."""

import json
import os
import statistics
import sys
import time

import numpy as np

job = json.loads(sys.argv[1])
path = os.path.join(job["folder"], job["peer"])
x = np.fromfile(os.path.join(job["folder"], "x"), dtype=np.float32).reshape(-1, job["columns"])

if job["peer"] == "xgboost":
    import xgboost

    with open(path, "rb") as file:
        model = xgboost.Booster({"nthread": job["threads"]}, model_file=bytearray(file.read()))

    def predict(rows):
        if job.get("explains"):
            return model.predict(xgboost.DMatrix(rows), pred_contribs=True, validate_features=False)
        return model.inplace_predict(rows, validate_features=False)
else:
    import lightgbm

    model = lightgbm.Booster(model_file=path)

    def predict(rows):
        return model.predict(rows, num_threads=job["threads"], pred_contrib=job.get("explains", False))


def timed(size):
    times, spent = [], 0
    # A call that takes seconds is steady enough to be made once.
    while spent < job["seconds"] or (len(times) < 3 and spent < 2):
        first = len(times) % (len(x) // size) * size
        started = time.perf_counter()
        result = predict(x[first : first + size])
        times.append(time.perf_counter() - started)
        spent += times[-1]
    if size == len(x):
        result.astype(np.float64).tofile(os.path.join(job["folder"], "predictions"))
    return statistics.median(times)


predict(x[:100])
print(json.dumps([timed(size) for size in job["sizes"]]))
