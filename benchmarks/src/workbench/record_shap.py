"""Records small models of XGBoost and LightGBM with their own SHAP values and importances, so that tests need no Python."""

import gzip
import json
from pathlib import Path

import lightgbm
import numpy as np
import xgboost

random = np.random.default_rng(5)
x = random.normal(size=(600, 5)).astype(np.float32)
x[:, 4] = random.integers(0, 7, len(x))
amount = x[:, 0] * x[:, 1] + np.sin(2 * x[:, 2]) + x[:, 4] % 3 + 0.3 * random.normal(size=len(x))
x[:, :2][random.random((len(x), 2)) < 0.15] = np.nan
targets = {"amount": amount, "two": amount > 1, "three": np.digitize(amount, [0, 1.5]), "count": np.round(np.abs(amount))}
weights, rows = 0.2 + random.random(len(x)), x[:8]


def plain(values):
    return [None if np.isnan(value) else float(f"{value:.9g}") for value in np.ravel(values)]


def from_xgboost(target, **params):
    types = {"feature_types": ["q"] * 4 + ["c"], "enable_categorical": True} if "max_cat_to_onehot" in params else {}
    model = xgboost.train(params, xgboost.DMatrix(x, targets[target], weight=weights, **types), 4)
    own = xgboost.DMatrix(rows, **types)
    found = {"model": model.save_raw("json").decode(), "values": plain(model.predict(own, pred_contribs=True))}
    if params.get("booster") != "gblinear":
        found["interactions"] = plain(model.predict(own, pred_interactions=True))
        kinds = {"splits": "weight", "gain": "gain", "cover": "cover", "totalGain": "total_gain", "totalCover": "total_cover"}
        scores = {name: model.get_score(importance_type=kind) for name, kind in kinds.items()}
        found["importances"] = {name: [own.get(f"f{at}", 0) for at in range(5)] for name, own in scores.items()}
    return found


def from_lightgbm(target, categories=(), **params):
    data = lightgbm.Dataset(x, targets[target], weight=weights, categorical_feature=list(categories))
    model = lightgbm.train({"verbose": -1, "min_data_per_group": 5, "num_leaves": 12, **params}, data, 4)
    importances = {"splits": plain(model.feature_importance("split")), "totalGain": plain(model.feature_importance("gain"))}
    return {"model": model.model_to_string(), "values": plain(model.predict(rows, pred_contrib=True)), "importances": importances}


cases = {
    "XGBoost, deep": from_xgboost("amount", max_depth=9, min_child_weight=5),
    "XGBoost, two classes": from_xgboost("two", objective="binary:logistic", max_depth=4),
    "XGBoost, three classes": from_xgboost("three", objective="multi:softprob", num_class=3, max_depth=3),
    "XGBoost, categories": from_xgboost("count", objective="count:poisson", max_depth=4, max_cat_to_onehot=1),
    "XGBoost, DART": from_xgboost("amount", booster="dart", rate_drop=0.5, max_depth=3),
    "XGBoost, forest": from_xgboost("amount", num_parallel_tree=3, subsample=0.6, max_depth=3),
    "XGBoost, linear": from_xgboost("amount", booster="gblinear", nthread=1),
    "LightGBM, deep": from_lightgbm("amount", num_leaves=40, min_data_in_leaf=5),
    "LightGBM, two classes": from_lightgbm("two", objective="binary"),
    "LightGBM, three classes": from_lightgbm("three", objective="multiclass", num_class=3),
    "LightGBM, categories": from_lightgbm("count", [4], objective="poisson"),
    "LightGBM, DART": from_lightgbm("amount", boosting="dart", drop_rate=0.5, skip_drop=0),
}
text = json.dumps({"rows": [plain(row) for row in rows], "cases": cases})
(Path(__file__).parents[2] / "fixtures/shap.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
