"""Times XGBoost or LightGBM on one job, in a process of its own, and prints the result as JSON."""

import json
import os
import sys
import time

import numpy as np

job = json.loads(sys.argv[1])
shape = job["shape"]
classes = {"num_class": job["classes"]} if job["objective"] == "multiclass" else {}


def read(name):
    return np.fromfile(os.path.join(job["folder"], name), dtype=np.float32)


def xgboost_fitter():
    import xgboost

    types = ["c" if column in job["categorical"] else "q" for column in range(job["columns"])]
    objectives = {"squared": "reg:squarederror", "binary": "binary:logistic", "multiclass": "multi:softprob"}
    options = {
        "objective": objectives[job["objective"]],
        "tree_method": "hist",
        "max_bin": 256,
        "eta": shape["learningRate"],
        "max_depth": shape["maxDepth"],
        "max_leaves": shape["maxLeaves"],
        "grow_policy": "lossguide" if shape["maxLeaves"] else "depthwise",
        "nthread": job["threads"],
        **classes,
    }

    def fit(x, y):
        data = xgboost.QuantileDMatrix(
            x, y, max_bin=256, nthread=job["threads"], feature_types=types, enable_categorical=True
        )
        return xgboost.train(options, data, shape["rounds"]).inplace_predict

    return fit


def lightgbm_fitter():
    import lightgbm

    # XGBoost's regularisation, so that the trees have the same shape.
    options = {
        "objective": "regression" if job["objective"] == "squared" else job["objective"],
        "max_bin": 255,
        "learning_rate": shape["learningRate"],
        "max_depth": shape["maxDepth"] or -1,
        "num_leaves": shape["maxLeaves"] or 2 ** shape["maxDepth"],
        "lambda_l2": 1,
        "min_data_in_leaf": 1,
        "min_sum_hessian_in_leaf": 1,
        "use_quantized_grad": job["peer"] == "quantised",
        "num_threads": job["threads"],
        "verbose": -1,
        **classes,
    }

    def fit(x, y):
        data = lightgbm.Dataset(x, y, categorical_feature=job["categorical"], params=options)
        model = lightgbm.train(options, data, shape["rounds"])
        return lambda rows: model.predict(rows, num_threads=job["threads"])

    return fit


def timed(repeats, action):
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        result = action()
        times.append(time.perf_counter() - started)
    return result, times


fit = xgboost_fitter() if job["peer"] == "xgboost" else lightgbm_fitter()
x, y = read("train-x").reshape(-1, job["columns"]), read("train-y")
predict, fits = timed(job["repeats"], lambda: fit(x, y))
test = read("test-x").reshape(-1, job["columns"])
predictions, predicts = timed(3 if job["peer"] == "xgboost" else 1, lambda: predict(test))
predictions.astype(np.float64).tofile(os.path.join(job["folder"], "predictions"))
print(json.dumps({"fits": fits, "predicts": predicts}))
