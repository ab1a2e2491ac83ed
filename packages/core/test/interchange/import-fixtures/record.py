"""Records small models of the installed XGBoost or LightGBM, with what they predict for awkward rows.

    python record.py xgboost|lightgbm FOLDER [--seed N] [--wide]

It writes FOLDER/<library>-<version>.json.gz. `--wide` makes larger models and many more rows, for a one-off check:
point IMPORT_FIXTURES at its folder and run import-peers.test.js.
"""

import argparse
import base64
import gzip
import json
import os
import re
import tempfile
import warnings

import numpy as np
import scipy.sparse

parser = argparse.ArgumentParser()
parser.add_argument("library", choices=["xgboost", "lightgbm"])
parser.add_argument("folder")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--wide", action="store_true")
args = parser.parse_args()
warnings.simplefilter("ignore")

library = __import__(args.library)
VERSION = tuple(int(part) for part in library.__version__.split(".")[:3])
ROWS, ROUNDS, DEPTH = (3000, 12, 6) if args.wide else (400, 3, 2)
random = np.random.RandomState(args.seed)
cases = []

# Columns: a plain one, one with holes, one that is mostly 0, epoch seconds, and codes.
X = np.column_stack([
    random.randn(ROWS).round(2),
    np.where(random.rand(ROWS) < 0.2, np.nan, random.randn(ROWS).round(1)),
    np.where(random.rand(ROWS) < 0.5, 0, random.randint(-3, 4, ROWS)),
    1700000000 + 100 * random.randint(0, 10, ROWS),
    random.choice([0, 1, 2, 5, 31, 32, 33, 64], ROWS),
])
X[random.rand(ROWS) < 0.1, 4] = np.nan
y = (
    X[:, 0] + np.nan_to_num(X[:, 1], nan=2) + 2 * (X[:, 2] == 0) + (X[:, 3] > 1700000450)
    + 3 * np.isin(X[:, 4], [0, 31, 32]) + 0.3 * random.randn(ROWS)
)
amount = np.exp(y / 4)
flag = (y > np.quantile(y, 0.7)).astype(int)
grade = np.digitize(y, np.quantile(y, [0.2, 0.7]))
share = 1 / (1 + np.exp(3 - y))
ODD_CODES = [0, 1, 2, 3, 31, 32, 33, 63, 64, 65, 1000, -1, -0.5, 0.5, 31.9, 31.99999999, 2**24, 3e9, np.nan]


def probes(thresholds, count, codes=False):
    """Rows whose cells are on, just below and just above the thresholds, or else unusual."""
    count = 1500 if args.wide else count
    zero = float(np.float32(1e-35))
    unusual = [np.nan, 0, -0.0, zero, -zero, 2 * zero, -2 * zero, 1e30, -1e30]
    rows = X[random.randint(0, ROWS, count)].copy()
    for column in range(rows.shape[1]):
        near = []
        for value in {value for feature, value in thresholds if feature == column and abs(value) < 1e38}:
            single = np.float32(value)
            below, above = (float(np.nextafter(single, np.float32(side))) for side in (-np.inf, np.inf))
            for centre in (value, (below + float(single)) / 2):
                near += [centre, np.nextafter(centre, -np.inf), np.nextafter(centre, np.inf)]
            near += [below, above]
        for pool, chance in [(near, 0.6), (unusual, 0.15), (ODD_CODES if codes and column == 4 else [], 0.9)]:
            if pool:
                chosen = random.rand(count) < chance
                rows[chosen, column] = random.choice(pool, chosen.sum())
    return rows


def frame(count):
    """A data frame with categories of each kind, and a target that depends on them all."""
    import pandas as pd

    def category(levels, **options):
        return pd.Categorical.from_codes(random.randint(-1, len(levels), count), levels, **options)

    table = pd.DataFrame({
        "unit price": random.randn(count).round(1),
        "colour": category(["red", "green", "NaN", "dark blue" if VERSION < (3, 4) else "grün 日本", "__proto__"]),
        "shop": category([30, 10, 2, 0]),
        "size": category(["S", "M", "L"], ordered=True),
    })
    codes = [table[name].cat.codes for name in ("colour", "shop", "size")]
    return table, table["unit price"] + 2 * (codes[0] % 2) + 2 * (codes[1] % 3 == 0) + codes[2]


def cells(values):
    return [None if value != value else value for value in values]


def add(name, model, rows, **expected):
    if hasattr(rows, "columns"):
        table = {column: cells(rows[column].astype(object).tolist()) for column in rows.columns}
    else:
        table = [cells(row) for row in rows.tolist()]
    for key, value in expected.items():
        if isinstance(value, np.ndarray):
            expected[key] = [float("%.9g" % item) if isinstance(item, float) else item for item in value.ravel().tolist()]
    cases.append(dict(name=name, model=base64.b64encode(model).decode() if name.endswith("ubj") else model.decode(), table=table, **expected))


def saved(model, ending):
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "model." + ending)
        model.save_model(path)
        with open(path, "rb") as file:
            return file.read()


def record_xgboost():
    xgb = library

    def first(booster, rounds, per_round):
        return {"iteration_range": (0, rounds)} if VERSION >= (1, 4) else {"ntree_limit": rounds * per_round}

    def case(name, params, target=y, count=8, table=X, rows=None, matrix={}, info={}, fit={}, rounds=ROUNDS, write=None, **extra):
        data = xgb.DMatrix(table, target, **matrix)
        for key, value in info.items():
            data.set_group(value) if key == "group" else data.set_float_info(key, value)
        params = dict(dict(nthread=1, verbosity=0, seed=args.seed), **params)
        linear = params.get("booster") == "gblinear"
        booster = xgb.train(params if linear else dict({"max_depth": DEPTH}, **params), data, rounds, **fit)
        stored = json.loads(saved(booster, "json"))["learner"]["gradient_booster"]
        trees = stored.get("gbtree", stored)["model"].get("trees", [])
        splits = [
            (feature, float(np.float32(value)))
            for tree in trees
            for feature, value, left in zip(tree["split_indices"], tree["split_conditions"], tree["left_children"])
            if left >= 0
        ]
        if linear:
            rows = table[:count]
        elif rows is None:
            rows = probes(splits, count, "feature_types" in matrix)
        asked = xgb.DMatrix(rows, **matrix)
        parallel = params.get("num_parallel_tree", 1)
        limit = first(booster, booster.best_iteration + 1, parallel) if "early_stopping_rounds" in fit else {}
        expected = dict(raw=booster.predict(asked, output_margin=True, **limit), predictions=booster.predict(asked, **limit))
        if not linear:
            expected["firstRound"] = booster.predict(asked, output_margin=True, **first(booster, 1, parallel))
            reached = booster.predict(asked, pred_leaf=True, **limit) if VERSION >= (3, 2) or "multi_strategy" not in params else None
        if not linear and reached is not None:
            # A pruned node is marked by the largest feature number.
            leaves = [
                [node for node, left in enumerate(tree["left_children"]) if left < 0 and tree["split_indices"][node] < 2**31 - 1]
                for tree in trees
            ]
            reached = reached.reshape(asked.num_row(), -1).astype(int)
            expected["leaves"] = np.array([[leaves[at].index(node) for at, node in enumerate(row)] for row in reached])
        if limit:
            expected["allRounds"] = booster.predict(asked, output_margin=True, **first(booster, len(trees) // parallel, parallel))
        model = write(booster) if write else saved(booster, "ubj" if name.endswith("ubj") else "json")
        add(name, model, rows, **expected, **extra)

    def objective(name, target, **options):
        case(name, dict(objective=name, **options.pop("params", {})), target, **options)

    base = {"params": {"base_score": 0.2}}
    for name in ["reg:squarederror", "reg:squaredlogerror", "reg:gamma", "reg:tweedie", "count:poisson", "survival:cox"]:
        objective(name, amount, **(base if VERSION < (2, 0) else {}))
    for name in ["binary:logistic", "binary:logitraw", "binary:hinge"]:
        objective(name, flag, **base)
    objective("reg:logistic", share, **base)
    for name in ["multi:softprob", "multi:softmax"]:
        objective(name, grade, params={"num_class": 3})
    for name in ["rank:pairwise", "rank:ndcg", "rank:map"]:
        objective(name, flag, info={"group": [ROWS // 20] * 20})
    for method in ["exact", "hist"]:
        case(method, {"tree_method": method, "max_depth": DEPTH + 2}, count=48)
    case("pruned", {"tree_method": "exact", "gamma": 25, "max_depth": DEPTH + 3}, count=24)
    case("single leaves", {"gamma": 1e9})
    case("two classes by softmax", {"objective": "multi:softprob", "num_class": 2}, flag)
    case("dart", {"booster": "dart", "rate_drop": 0.5, "one_drop": 1}, rounds=ROUNDS + 2)
    case("forest", {"num_parallel_tree": 2, "subsample": 0.6, "objective": "multi:softprob", "num_class": 3}, grade)
    small = np.delete(X, 3, axis=1)
    case("linear", {"booster": "gblinear"}, table=small)
    case("linear classes", {"booster": "gblinear", "objective": "multi:softprob", "num_class": 3}, grade, table=small)
    if VERSION >= (2, 0):
        case("linear targets", {"booster": "gblinear"}, np.c_[y, amount], table=small)
    case("missing value", {}, count=24, matrix={"missing": 0}, options={"missingValue": 0})
    stopping = {"evals": [(xgb.DMatrix(X, np.where(random.rand(ROWS) < 0.4, y.mean(), y)), "held")], "early_stopping_rounds": 2, "verbose_eval": False}
    case("early stopping", {"eta": 0.5}, fit=stopping, rounds=50)
    if VERSION >= (1, 2):
        objective("reg:pseudohubererror", share)
        objective("survival:aft", None, info={"label_lower_bound": amount, "label_upper_bound": amount + 1}, **base)
    if VERSION >= (1, 4):
        case("forest with early stopping", {"eta": 0.5, "num_parallel_tree": 2}, fit=stopping, rounds=50)
    # Up to 1.7.2, a fault sent codes beyond a split's list the way of missing values.
    if VERSION >= (1, 7, 3):
        coded = {"feature_types": ["q"] * 4 + ["c"], "enable_categorical": True}
        case("codes", {"tree_method": "hist", "max_cat_to_onehot": 1, "max_depth": DEPTH + 1}, count=64, matrix=coded)
        case("one-hot codes.ubj", {"tree_method": "hist", "max_cat_to_onehot": 99, "max_depth": DEPTH + 1}, count=48, matrix=coded)
    if VERSION >= (1, 6):
        case("snapshot.ubj", {}, write=lambda booster: bytes(booster.__getstate__()["handle"]))
        case("targets", {}, np.c_[y, amount])
        case("labels", {"objective": "binary:logistic"}, np.c_[flag, grade == 0])
    if VERSION >= (1, 7):
        objective("reg:absoluteerror", y)
    if VERSION >= (2, 0):
        objective("reg:quantileerror", y, params={"quantile_alpha": 0.8})
        case("quantiles", {"objective": "reg:quantileerror", "quantile_alpha": [0.48, 0.5, 0.52], "eta": 1}, count=24)
        vectors = {"multi_strategy": "multi_output_tree"}
        case("vector leaves", vectors, np.c_[y, amount], count=16)
        case("vector leaves of classes.ubj", dict(vectors, objective="multi:softprob", num_class=3), grade, count=16)
    if VERSION >= (3, 1):
        table, target = frame(ROWS)
        named = {"table": table, "rows": frame(400 if args.wide else 32)[0], "matrix": {"enable_categorical": True}}
        case("names", {"max_depth": DEPTH + 2}, target, **named)
        case("names.ubj", {"max_depth": DEPTH + 2, "max_cat_to_onehot": 1}, target, **named)
    if VERSION >= (3, 2):
        case("one class", {"objective": "binary:logistic"}, 0 * flag + 1)
    if VERSION >= (3, 3):
        objective("reg:expectileerror", y, params={"expectile_alpha": 0.3})
    sparse = scipy.sparse.csr_matrix(np.nan_to_num(X))
    booster = xgb.train({"nthread": 1, "max_depth": DEPTH + 1}, xgb.DMatrix(sparse, y), ROUNDS)
    add("sparse", saved(booster, "json"), np.where(X == 0, np.nan, X)[:24], predictions=booster.predict(xgb.DMatrix(sparse[:24])))
    if VERSION < (1, 3):
        labels = np.array(["low", "mid", "high"])[grade]
        wrapper = xgb.XGBClassifier(n_estimators=ROUNDS, max_depth=DEPTH, n_jobs=1, missing=0).fit(X, labels)
        add("scikit-learn", saved(wrapper, "json"), X[:24], predictions=wrapper.predict_proba(X[:24]), classes=wrapper.predict(X[:24]))


def record_lightgbm():
    lgb = library

    def case(name, params, target=y, count=8, table=X, rows=None, data={}, **extra):
        defaults = dict(num_threads=1, verbose=-1, seed=args.seed, num_leaves=2**DEPTH, min_data_in_leaf=3, min_data_per_group=3, learning_rate=0.4)
        booster = lgb.train(dict(defaults, **params), lgb.Dataset(table, target, **data), ROUNDS)
        text = booster.model_to_string()
        if rows is None:
            pairs = re.findall(r"split_feature=(.*)\n.*\nthreshold=(.*)", text)
            splits = [(int(f), float(t)) for features, limits in pairs for f, t in zip(features.split(), limits.split())]
            rows = probes(splits, count, "categorical_feature" in data)
        # A forest's raw score is its sum here, and its mean in Boostwood.
        rounds = booster.current_iteration() if params.get("boosting") == "rf" else 1
        add(
            name, text.encode(), rows,
            raw=booster.predict(rows, raw_score=True) / rounds,
            predictions=booster.predict(rows),
            firstRound=booster.predict(rows, raw_score=True, num_iteration=1),
            leaves=booster.predict(rows, pred_leaf=True),
            **extra,
        )

    for name in ["regression", "regression_l1", "huber", "fair", "quantile", "mape", "poisson", "gamma", "tweedie"]:
        case(name, {"objective": name}, amount)
    for name in ["regression", "regression_l1", "quantile", "huber", "fair", "mape"]:
        case(name + " sqrt", {"objective": name, "reg_sqrt": True}, y - 3)
    case("poisson sqrt", {"objective": "poisson", "reg_sqrt": True}, amount)
    for name in ["cross_entropy", "cross_entropy_lambda"]:
        case(name, {"objective": name}, share)
    for name in ["lambdarank", "rank_xendcg"]:
        case(name, {"objective": name}, grade, data={"group": [ROWS // 20] * 20})
    case("binary", {"objective": "binary"}, flag)
    case("sigmoid factor", {"objective": "binary", "sigmoid": 2.5}, flag)
    case("multiclass", {"objective": "multiclass", "num_class": 3}, grade)
    case("multiclassova", {"objective": "multiclassova", "num_class": 3, "sigmoid": 0.7}, grade)
    forest = {"boosting": "rf", "bagging_freq": 1, "bagging_fraction": 0.6}
    case("forest", forest)
    case("forest of two classes", dict(forest, objective="binary"), flag)
    case("forest of classes", dict(forest, objective="multiclass", num_class=3), grade)
    case("forest of counts", dict(forest, objective="poisson"), amount)
    case("dart", {"boosting": "dart", "drop_rate": 0.5, "skip_drop": 0})
    deep = {"num_leaves": 2 ** (DEPTH + 2)}
    case("deep", deep, count=64)
    case("no missing values", dict(deep, use_missing=False), count=32)
    case("zero as missing", dict(deep, zero_as_missing=True), count=64)
    case("codes", deep, count=64, data={"categorical_feature": [4]})
    case("single leaf", {"min_gain_to_split": 1e9})
    if VERSION >= (4, 0):
        case("custom", {"objective": lambda scores, data: (scores - y, np.ones(ROWS))})
        table, target = frame(ROWS)
        case("names", deep, target, table=table, rows=frame(400 if args.wide else 48)[0])


record_xgboost() if args.library == "xgboost" else record_lightgbm()
path = os.path.join(args.folder, "%s-%s.json.gz" % (args.library, library.__version__))
with gzip.GzipFile(path, "wb", mtime=0) as file:
    file.write(json.dumps(cases, separators=(",", ":"), allow_nan=False).encode())
print(path, len(cases), "cases")
