"""The Python half of exports.js: `train FOLDER` saves the libraries' own models, and `predict JOBS` runs exported ones."""

import json
import os
import sys
import traceback
import warnings

import lightgbm as lgb
import numpy as np
import pandas as pd
import xgboost as xgb

SHAP_ROWS = 20


def train(folder):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(2000, 4))
    x[:, 2] = rng.integers(-2, 3, 2000)
    x[:, 3] = rng.integers(0, 40, 2000)
    y = 5 + x[:, 0] + np.sin(3 * x[:, 1]) + 2 * (x[:, 2] == 0) + x[:, 3] % 3
    x[rng.random(x.shape) < [0.1, 0, 0.1, 0.1]] = np.nan
    frame = pd.DataFrame(x, columns=["a", "b", "c", "d"])
    frame["d"] = pd.Categorical([None if np.isnan(code) else f"level {code:.0f}" for code in x[:, 3]])
    high, grade = y > 7, np.digitize(y, [6, 7.5])

    def xgboost(name, params, label=y, data=x, types=None):
        matrix = xgb.DMatrix(data, label, feature_types=types, enable_categorical=True)
        with open(os.path.join(folder, f"from XGBoost, {name}"), "wb") as file:
            file.write(xgb.train({"nthread": 1, **params}, matrix, 15).save_raw("json"))

    def lightgbm(name, params, label=y, data=x, categorical="auto"):
        dataset = lgb.Dataset(data, label, categorical_feature=categorical)
        booster = lgb.train({"num_threads": 1, "verbose": -1, **params}, dataset, 15)
        booster.save_model(os.path.join(folder, f"from LightGBM, {name}"))

    xgboost("binary", {"objective": "binary:logistic"}, high)
    xgboost("multiclass forests", {"objective": "multi:softprob", "num_class": 3, "num_parallel_tree": 2}, grade)
    xgboost("vector leaves", {"multi_strategy": "multi_output_tree"}, np.c_[y, grade])
    xgboost("dart", {"objective": "count:poisson", "rate_drop": 0.3})
    xgboost("logitraw", {"objective": "binary:logitraw"}, high)
    xgboost("hinge!lightgbm", {"objective": "binary:hinge"}, high)
    xgboost("linear!lightgbm", {"booster": "gblinear"})
    xgboost("linear targets!lightgbm", {"booster": "gblinear"}, np.c_[y, grade])
    xgboost("codes!lightgbm", {}, types=["q", "q", "q", "c"])
    xgboost("named levels!lightgbm", {}, data=frame)
    lightgbm("regression", {})
    lightgbm("sigmoid 0.7", {"objective": "binary", "sigmoid": 0.7}, high)
    lightgbm("one against all", {"objective": "multiclassova", "num_class": 3}, grade)
    lightgbm("forest", {"objective": "binary", "boosting": "rf", "subsample": 0.7, "subsample_freq": 1}, high)
    lightgbm("square root!xgboost", {"reg_sqrt": True})
    lightgbm("softplus!xgboost", {"objective": "cross_entropy_lambda"}, high)
    lightgbm("zero as missing!xgboost", {"zero_as_missing": True})
    lightgbm("codes", {}, categorical=[3])
    lightgbm("named levels", {}, data=frame)


def frame_of(x, columns):
    """The rows with no unknown code or infinity, as a data frame whose levels are in another order than the model's."""
    usable = ~np.isinf(x).any(axis=1)
    for at, column in enumerate(columns):
        if "codes" in column:
            usable &= np.isnan(x[:, at]) | np.isin(x[:, at], column["codes"])
    frame = pd.DataFrame(x[usable], columns=[column["name"] for column in columns])
    for column in columns:
        if "codes" in column:
            levels = column["categories"]
            if all(level.lstrip("-").isdigit() and str(int(level)) == level for level in levels):
                levels = [int(level) for level in levels]
            by_code = dict(zip(column["codes"], levels))
            frame[column["name"]] = pd.Categorical([by_code.get(code) for code in frame[column["name"]]], levels[::-1])
    return usable, frame


def check_shap(contributions, scores):
    parts = contributions.reshape(scores.size, -1)
    assert np.all(np.abs(parts.sum(axis=1) - scores.ravel()) <= 1e-4 * np.abs(parts).sum(axis=1) + 1e-6), "SHAP values"


def run_xgboost(job, path, x, offset):
    booster = xgb.Booster({"nthread": 1}, model_file=path)

    def matrix(rows):
        margin = None if offset is None else offset[rows]
        names, types = booster.feature_names, booster.feature_types
        return xgb.DMatrix(x[rows], base_margin=margin, feature_names=names, feature_types=types, enable_categorical=True)

    def predict(margin):
        if b'"gblinear"' in booster.save_raw("json"):
            return booster.predict(matrix(slice(None)), output_margin=margin)
        # Unlike a DMatrix, this takes infinite values.
        kind = "margin" if margin else "value"
        return booster.inplace_predict(x, predict_type=kind, base_margin=offset, validate_features=False)

    scores, predictions = predict(True), predict(False)
    if job:
        finite = np.flatnonzero(~np.isinf(x).any(axis=1))[:SHAP_ROWS]
        check_shap(booster.predict(matrix(finite), pred_contribs=True), scores[finite])
    if job.get("columns"):
        usable, frame = frame_of(x, job["columns"])
        estimator = (xgb.XGBClassifier if job["classifier"] else xgb.XGBRegressor)(n_jobs=1)
        estimator.load_model(path)
        by_name = estimator.predict(frame, output_margin=True, base_margin=None if offset is None else offset[usable])
        assert np.array_equal(by_name, scores[usable]), "a data frame scores differently"
    return scores, predictions


def run_lightgbm(job, path, x, _offset):
    booster = lgb.Booster(model_file=path)
    scores, predictions = (booster.predict(x, raw_score=raw, num_threads=1) for raw in (True, False))
    if job:
        check_shap(booster.predict(x[:SHAP_ROWS], pred_contrib=True, num_threads=1), scores[:SHAP_ROWS])
        booster.dump_model(num_iteration=1)
        saved = lgb.Booster(model_str=booster.model_to_string())
        assert np.array_equal(saved.predict(x, num_threads=1), predictions), "LightGBM saves it differently"
    if job.get("columns"):
        usable, frame = frame_of(x, job["columns"])
        by_name = booster.predict(frame, raw_score=True, num_threads=1, validate_features=True)
        assert np.array_equal(by_name, scores[usable]), "a data frame scores differently"
    return scores, predictions


def predict(job):
    path = job["path"]
    run = {"xgboost": run_xgboost, "lightgbm": run_lightgbm}[job["format"]]
    x = np.fromfile(f"{path}.x", np.float32).reshape(-1, job["width"])
    offset = np.fromfile(f"{path}.offset", np.float32) if os.path.exists(f"{path}.offset") else None
    scores, predictions = run(job, f"{path}.json", x, offset)
    leaves = run({}, f"{path}.leaves.json", x, None)[0] if os.path.exists(f"{path}.leaves.json") else []
    for part, values in {"scores": scores, "predictions": predictions, "leaves": leaves}.items():
        np.asarray(values, np.float64).tofile(f"{path}.{part}")


warnings.filterwarnings("ignore", message=".*deprecated")
if sys.argv[1] == "train":
    train(sys.argv[2])
else:
    with open(sys.argv[2], encoding="utf-8") as jobs:
        for own in json.load(jobs):
            result = {}
            try:
                predict(own)
            except Exception:
                result["error"] = traceback.format_exc(0).splitlines()[0][:200]
            with open(f"{own['path']}.result", "w") as out:
                json.dump(result, out)
