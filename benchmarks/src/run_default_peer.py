"""Fits CatBoost with its defaults on each fold's CSV files, and prints its summed loss and seconds as JSON."""

import json
import sys
import time

import catboost
import numpy as np
import pandas

job = json.loads(sys.argv[1])
target, categorical, regression = job["target"], job["categorical"], job["task"] == "regression"


def read(path):
    words = dict.fromkeys(categorical + ([] if regression else [target]), str)
    table = pandas.read_csv(path, keep_default_na=False, na_values=[""], dtype=words)
    table[categorical] = table[categorical].fillna("")
    return table.drop(columns=target), table[target].to_numpy()


loss = seconds = 0
for fold in job["folds"]:
    (x, y), (test, truth) = read(fold["train"]), read(fold["test"])
    kind = catboost.CatBoostRegressor if regression else catboost.CatBoostClassifier
    model = kind(thread_count=job["threads"], cat_features=categorical, verbose=False, allow_writing_files=False)
    started = time.perf_counter()
    model.fit(x, y)
    seconds += time.perf_counter() - started
    if regression:
        loss += np.square(model.predict(test) - truth).sum()
    else:
        right = (model.predict_proba(test) * (model.classes_ == truth[:, None])).sum(axis=1)
        loss -= np.log(np.maximum(right, 1e-16)).sum()
print(json.dumps({"loss": loss, "seconds": seconds}))
