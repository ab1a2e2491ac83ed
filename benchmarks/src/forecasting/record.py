"""Records statsforecast's forecasts of seeded series, and the M4 competition's benchmark, so that tests need no Python."""

import json
from pathlib import Path

import numpy as np
from statsforecast import models
from statsmodels.tsa.seasonal import seasonal_decompose

random = np.random.default_rng(3)
steps, HORIZON = np.arange(108), 12
pattern = 1 + 0.3 * np.sin(steps * np.pi / 6) + 0.1 * np.cos(steps * np.pi / 2)
wander = lambda size: np.cumsum(random.normal(0, size, len(steps)))
series = [np.round((100 + steps * slope + wander(2)) * pattern**power + random.normal(0, 3, len(steps)), 2) for slope in (0, 1, 2) for power in (0, 1) for _ in range(3)]
demand = (random.poisson(4, 60) * (random.random(60) < 0.3)).astype(float)


def forecast(model, y):
    return np.round(model.forecast(y, HORIZON)["mean"], 6).tolist()


seasonal = series[-1][:-HORIZON]
indices = seasonal_decompose(seasonal, "multiplicative", period=12).seasonal
rivals = {"Theta": models.Theta(12), "ETS": models.AutoETS(12), "ARIMA": models.AutoARIMA(season_length=12)}
exact = {"Naive": models.Naive(), "SeasonalNaive": models.SeasonalNaive(12), "Drift": models.RandomWalkWithDrift()}
sparse = {"classic": models.CrostonClassic(), "sba": models.CrostonSBA(), "tsb": models.TSB(0.1, 0.1)}
found = {
    "series": [y.tolist() for y in series],
    "demand": demand.tolist(),
    "errors": {name: np.mean([np.abs(forecast(model, y[:-HORIZON]) - y[-HORIZON:]) for y in series]) for name, model in rivals.items()},
    "exact": {name: forecast(model, seasonal) for name, model in exact.items()},
    "sparse": {name: forecast(model, demand) for name, model in sparse.items()},
    "airline": forecast(models.ARIMA((0, 1, 1), 12, (0, 1, 1)), seasonal),
    "naive2": (seasonal[-1] / indices[-1] * indices[:HORIZON]).tolist(),
}
(Path(__file__).parents[2] / "fixtures/statsforecast.json").write_text(json.dumps(found) + "\n")
