"""Times XGBoost or LightGBM on one job, in a process of its own, and prints the result as JSON."""

import json
import os
import sys
import time
import warnings

import numpy as np
import scipy.sparse

warnings.simplefilter("ignore")
job = json.loads(sys.argv[1])
params, threads = {**job["params"], "seed": job.get("seed", 0)}, job["threads"]
result = {}


def read(name, dtype=np.float32):
    path = os.path.join(job["folder"], name)
    return np.fromfile(path, dtype=dtype) if os.path.exists(path) else None


def features(part):
    x, indptr = read(f"{part}-x"), read(f"{part}-indptr", np.int32)
    if indptr is None:
        return x.reshape(-1, job["columns"])
    shape = (len(indptr) - 1, job["columns"])
    return scipy.sparse.csr_matrix((x, read(f"{part}-indices", np.int32), indptr), shape=shape)


x, y, offset, queries = features("train"), read("train-y"), read("train-offset"), read("train-group")
weight = read("train-weight")
y = y.reshape(-1, job["targets"]) if job.get("targets") else y
group = None if queries is None else np.bincount(queries.astype(int))
count = job.get("validations", 0)
watched = list(zip(np.array_split(features("test"), count), np.array_split(read("test-y"), count))) if count else []


def focal(scores, _):
    """Neither peer has this loss. Its derivatives here are numerical, and a negative hessian is reflected."""
    signs, step = 2 * y.astype(float) - 1, 1e-3

    def loss(shift):
        right = 1 / (1 + np.exp(-signs * (scores.astype(float) + shift)))
        return -((1 - right) ** 2) * np.log(right)

    return (loss(step) - loss(-step)) / (2 * step), np.abs(loss(step) - 2 * loss(0) + loss(-step)) / step**2


def xgboost_fitter():
    import xgboost

    types = ["c" if column in job["categorical"] else "q" for column in range(job["columns"])]
    common = {"nthread": threads, "feature_types": types if job["categorical"] else None, "enable_categorical": True}
    rows = {"group": group, "base_margin": offset, "weight": weight}
    own = {"obj": focal} if params["objective"] == "focal" else {}
    options = {**params, "nthread": threads, **({"objective": "binary:logistic", "base_score": 0.5} if own else {})}
    linear, test_offset = params.get("booster") == "gblinear", read("test-offset")

    def fit():
        if params.get("tree_method") == "hist":
            data = xgboost.QuantileDMatrix(x, y, **rows, max_bin=params["max_bin"], **common)
        else:
            data = xgboost.DMatrix(x, y, **rows, **common)
        evals = [(xgboost.QuantileDMatrix(*part, ref=data, **common), f"set{at}") for at, part in enumerate(watched)]
        model = xgboost.train(options, data, job["rounds"], evals=evals, verbose_eval=False, **own)
        if job.get("trees"):
            result["trees"] = [json.loads(tree) for tree in model.get_dump(with_stats=True, dump_format="json")]
        if linear:
            return lambda test: model.predict(xgboost.DMatrix(test, **common))
        return lambda test: model.inplace_predict(test, base_margin=test_offset)

    return fit


def lightgbm_fitter():
    import lightgbm

    options = {**params, "num_threads": threads, "verbose": -1}

    def fit():
        data = lightgbm.Dataset(x, y, group=group, categorical_feature=job["categorical"], params=options)
        sets = [data.create_valid(*part) for part in watched]
        model = lightgbm.train(options, data, job["rounds"], valid_sets=sets)
        return lambda rows: model.predict(rows, num_threads=threads)

    return fit


def timed(repeats, action):
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        outcome = action()
        times.append(time.perf_counter() - started)
    return outcome, times


predict, fits = timed(job["repeats"], xgboost_fitter() if job["peer"] == "xgboost" else lightgbm_fitter())
predict(features("test")).astype(np.float64).tofile(os.path.join(job["folder"], "predictions"))
print(json.dumps({**result, "fits": fits}))
