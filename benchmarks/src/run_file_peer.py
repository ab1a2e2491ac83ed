"""Trains XGBoost or LightGBM straight from a CSV file whose first column is the target, and prints its peak memory."""

import json
import os
import resource
import sys

import numpy as np

job = json.loads(sys.argv[1])
test = np.fromfile(os.path.join(job["folder"], "test-x"), dtype=np.float32).reshape(-1, job["columns"])


def xgboost_predictions():
    import pyarrow
    import pyarrow.csv
    import xgboost

    class Batches(xgboost.DataIter):
        """Parses the file in blocks of 64 MB, as float32."""

        def __init__(self):
            super().__init__(cache_prefix=os.path.join(job["folder"], "xgboost"))
            with open(job["path"]) as file:
                self.types = {name: pyarrow.float32() for name in file.readline().strip().split(",")}
            self.reader = None

        def reset(self):
            self.reader = None

        def next(self, input_data):
            if self.reader is None:
                self.reader = pyarrow.csv.open_csv(
                    job["path"],
                    read_options=pyarrow.csv.ReadOptions(block_size=64 << 20),
                    convert_options=pyarrow.csv.ConvertOptions(column_types=self.types),
                )
            batch = next(self.reader, None)
            if batch is not None:
                input_data(data=pyarrow.Table.from_batches([batch.drop_columns("y")]), label=batch["y"].to_numpy())
            return batch is not None

    data = xgboost.ExtMemQuantileDMatrix(Batches(), max_bin=job["params"]["max_bin"], nthread=job["threads"])
    model = xgboost.train({**job["params"], "nthread": job["threads"]}, data, job["rounds"])
    return model.inplace_predict(test, validate_features=False)


def lightgbm_predictions():
    import lightgbm

    options = {**job["params"], "num_threads": job["threads"], "verbose": -1, "header": True}
    return lightgbm.train(options, lightgbm.Dataset(job["path"], params=options), job["rounds"]).predict(test)


predictions = xgboost_predictions() if job["peer"] == "xgboost" else lightgbm_predictions()
predictions.astype(np.float64).tofile(os.path.join(job["folder"], "predictions"))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
