"""Tunes LightGBM with Optuna on one split of CSV files, and prints the best loss and the seconds as JSON."""

import json
import sys
import time

import lightgbm
import optuna
import pandas

job = json.loads(sys.argv[1])
parts = [pandas.read_csv(job[part], keep_default_na=False, na_values=[""]) for part in ("train", "test")]
table = pandas.concat(parts).astype(dict.fromkeys(job["categorical"], "category"))
y = table.pop(job["target"])
y = y if job["task"] == "regression" else y.astype("category").cat.codes
cut = len(parts[0])
optuna.logging.set_verbosity(optuna.logging.ERROR)

started = time.perf_counter()
training = lightgbm.Dataset(table[:cut], y[:cut], params={"feature_pre_filter": False})
held = training.create_valid(table[cut:], y[cut:], params={"feature_pre_filter": False})


def objective(trial):
    def prune(state):
        done = state.iteration + 1
        if done >= 64 and done & (done - 1) == 0:
            trial.report(state.evaluation_result_list[0][2], done)
            if trial.should_prune():
                raise optuna.TrialPruned

    depth = trial.suggest_int("depth", 3, 9)
    params = {
        "objective": "rmse" if job["task"] == "regression" else "binary",
        "metric": "rmse" if job["task"] == "regression" else "binary_logloss",
        "num_threads": job["threads"],
        "verbose": -1,
        "learning_rate": 0.1,
        "max_depth": depth,
        "num_leaves": 2**depth,
        "min_data_in_leaf": 1,
        "min_sum_hessian_in_leaf": trial.suggest_float("weight", 0.1, 10, log=True),
        "min_gain_to_split": trial.suggest_float("gamma", 1e-8, 1, log=True),
        "bagging_freq": 1,
        "bagging_fraction": trial.suggest_float("rows", 0.6, 0.95, step=0.05),
        "feature_fraction": trial.suggest_float("columns", 0.6, 0.95, step=0.05),
        "lambda_l1": trial.suggest_float("alpha", 1e-4, 10, log=True),
        "lambda_l2": trial.suggest_float("lambda", 0.01, 100, log=True),
    }
    model = lightgbm.train(params, training, 2000, [held], callbacks=[lightgbm.early_stopping(50, verbose=False), prune])
    return next(iter(model.best_score["valid_0"].values()))


study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=job["seed"]))
study.optimize(objective, n_trials=50)
print(json.dumps({"loss": study.best_value, "seconds": time.perf_counter() - started}))
