import { join } from "node:path";
import { expect, test } from "vitest";
import { columnRates, compare, crossValidate, Dataset, train, trainSync } from "../src/index.ts";
import { mixedRecords, mixedRoles, scratchFile, scratchFolder, toCsv } from "./support/samples.js";

const records = mixedRecords(3000, 1);
const roles = mixedRoles("value");
const model = trainSync(Dataset.from(records, roles), { rounds: 2 });
const onDisk = (options = roles) =>
  Dataset.fromFile(scratchFile(toCsv(records)), { ...options, memory: "64KB" });

test.each(["dispose", Symbol.dispose])(
  "after %s, twice, every use of a data set is an error",
  async (method) => {
    const [data, other] = [await onDisk(), Dataset.from(records, roles)];
    data[method]();
    data[method]();
    for (const use of [
      () => data.rows,
      () => data.features,
      () => data.save(join(scratchFolder(), "rows")),
      () => train(data),
      () => trainSync(other, { validation: data }),
      () => crossValidate(data),
      () => model.evaluate(data),
      () => compare(model, model, data),
      () => columnRates(model, data),
      () => Dataset.from(records, { like: data }),
    ])
      await expect((async () => use())()).rejects.toThrow("has been disposed");
  },
);

test("work that is under way on disk finishes as if its data sets had not been disposed", async () => {
  const path = join(scratchFolder(), "rows");
  const [data, validation] = [await onDisk({ like: model }), await onDisk()];
  const work = () => [
    train(data, { rounds: 2, validation }).then(({ training }) => training.validation),
    crossValidate(data, { rounds: 2, folds: 2 }).then(({ predictions }) => predictions),
    data.save(path).then(async () => model.evaluate(await Dataset.fromFile(path))),
  ];
  const expected = await Promise.all(work());
  const pending = work();
  data.dispose();
  validation.dispose();
  expect(await Promise.all(pending)).toEqual(expected);
});

test.each(["native", "typescript"])(
  "a timer keeps ticking all through a fit on the %s backend",
  async (backend) => {
    const controller = new AbortController();
    const roundsAtTicks = new Set();
    let latest = 0;
    const timer = setInterval(() => roundsAtTicks.add(latest).size === 10 && controller.abort(latest), 1);
    const onRound = ({ round }) => {
      latest = round;
    };
    const stopped = await train(Dataset.from(records, roles), {
      backend,
      rounds: 20_000,
      signal: controller.signal,
      onRound,
    })
      .catch((round) => round)
      .finally(() => clearInterval(timer));
    // No further round starts once the signal has fired.
    expect(latest - stopped).toBeLessThanOrEqual(1);
  },
);

test.each([
  ["changed", (x) => x.fill(0)],
  ["transferred", (x) => structuredClone(x, { transfer: [x.buffer] })],
])("an array that is %s in the middle of a fit gives the same model, or an error", async (_, spoil) => {
  const make = () => Float32Array.from({ length: 200_000 }, (_, at) => (at * at) % 1009);
  const fitted = (x, onRound) =>
    train(Dataset.from({ data: x, rows: 20_000, columns: 10 }, { labels: x.subarray(0, 20_000) }), {
      rounds: 5,
      onRound,
    });
  const x = make();
  const outcome = await fitted(x, ({ round }) => round === 2 && spoil(x)).then(JSON.stringify, String);
  expect(outcome === JSON.stringify(await fitted(make())) || /changed or transferred/.test(outcome)).toBe(
    true,
  );
});
