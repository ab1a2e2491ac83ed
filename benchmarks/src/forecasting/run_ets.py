"""Forecasts a panel with statsforecast's AutoETS on every core, and prints the seconds and the MASE as JSON."""

import json
import sys
import time

import pandas
from statsforecast import StatsForecast
from statsforecast.models import AutoETS

if __name__ == "__main__":
    job = json.loads(sys.argv[1])
    train, test = (pandas.read_csv(job[part], usecols=["unique_id", "ds", "y"]) for part in ("train", "test"))
    train["ds"] = train.groupby("unique_id").cumcount()
    started = time.perf_counter()
    found = StatsForecast([AutoETS(season_length=job["season"])], freq=1, n_jobs=-1).forecast(job["horizon"], train)
    seconds = time.perf_counter() - started
    test = test.sort_values("unique_id", kind="stable").reset_index()
    changes = train.groupby("unique_id").y.diff(job["season"]).abs().groupby(train.unique_id).mean()
    errors = (test.y - found.AutoETS).abs().groupby(test.unique_id).mean()
    print(json.dumps({"seconds": seconds, "mase": (errors / changes)[changes > 0].mean()}))
