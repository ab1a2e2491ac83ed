"""Writes the sample files of this folder with pyarrow and pandas. The rows are made up."""

import datetime as dt
import json
import random
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

here = Path(__file__).parent
random.seed(1)
start = dt.datetime(1969, 12, 20)
rows = [
    {
        "size": None if at % 7 == 3 else random.gauss(0, 1),
        "2024": random.randrange(-50, 50),
        "town": random.choice(["Bonn", "Köln", "東京", None]),
        "code": random.choice(["007", "07", "7"]),
        "account": 2**53 + random.randrange(3),
        "price": Decimal(random.randrange(-999, 99999)).scaleb(-2),
        "open": random.choice([True, False, None]),
        "day": (start + dt.timedelta(days=at)).date(),
        "seen": start + dt.timedelta(hours=17 * at, microseconds=random.randrange(10**6)),
        "y": round(random.gauss(0, 9), 2),
    }
    for at in range(40)
]


def text(cell):
    if isinstance(cell, dt.date):
        return cell.isoformat()
    return "" if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell)


lines = [",".join(rows[0])] + [",".join(map(text, row.values())) for row in rows]
(here / "rows.csv").write_text("\n".join(lines) + "\n")
(here / "rows.jsonl").write_text("".join(json.dumps(row, default=text) + "\n" for row in rows))

table = pa.Table.from_pylist(rows)
coded = table.set_column(2, "town", table["town"].dictionary_encode())
small = {"store_schema": False, "write_statistics": False}
pq.write_table(table, here / "pages.parquet", row_group_size=25, data_page_size=1, write_batch_size=9, **small)
pq.write_table(table, here / "zstd.parquet", compression="zstd", data_page_version="2.0", use_dictionary=False,
               store_decimal_as_integer=True, **small)
pq.write_table(table, here / "spark.parquet", compression="gzip", use_deprecated_int96_timestamps=True, **small)
pq.write_table(table.slice(0, 0), here / "empty.parquet", **small)
pq.write_table(table.append_column("tags", pa.array([[1, 2]] * 40)), here / "nested.parquet", **small)
frame = coded.to_pandas().set_axis([at * at for at in range(40)])
frame.to_parquet(here / "pandas.parquet")
frame.to_feather(here / "pandas.feather")
with pa.ipc.new_stream(here / "zstd.arrows", coded.schema, options=pa.ipc.IpcWriteOptions(compression="zstd")) as out:
    out.write_table(coded, max_chunksize=15)
with pa.ipc.new_file(here / "plain.arrow", coded.schema) as out:
    out.write_table(coded, max_chunksize=25)
# Its LZ4 blocks refer back to one another.
pa.Table.from_pydict({"at": [at % 100 for at in range(40000)]}).to_pandas().to_feather(here / "long.feather")
