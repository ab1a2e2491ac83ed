"""Times mlforecast with LightGBM from a table in memory to a forecast, and prints the seconds of each pass as JSON."""

import json
import os
import sys
import time

import numpy as np
import pandas
from lightgbm import LGBMRegressor
from mlforecast import MLForecast
from mlforecast.lag_transforms import ExponentiallyWeightedMean, RollingMean, RollingStd
from mlforecast.target_transforms import Differences

job = json.loads(sys.argv[1])
table = pandas.DataFrame({name: np.fromfile(os.path.join(job["folder"], name)) for name in ("unique_id", "ds", "y")})
table = table.astype({"unique_id": int, "ds": int, "y": np.float32})
season, passes = job["season"], []
for _ in range(job["passes"]):
    booster = LGBMRegressor(n_estimators=100, num_leaves=31, learning_rate=0.1, min_child_samples=20, n_jobs=2, verbose=-1)
    windows = [RollingMean(season), RollingMean(4 * season), RollingStd(season), ExponentiallyWeightedMean(0.1)]
    started = time.perf_counter()
    forecaster = MLForecast(
        booster,
        freq=1,
        lags=job["lags"],
        lag_transforms={1: windows},
        target_transforms=[Differences([season])],
        num_threads=2,
    )
    found = forecaster.fit(table).predict(job["horizon"])
    passes.append(time.perf_counter() - started)
found.LGBMRegressor.to_numpy(np.float64).tofile(os.path.join(job["folder"], "forecast"))
print(json.dumps(passes))
