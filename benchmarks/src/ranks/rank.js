// One rank of the benchmark. The first prints what all of them measured, as JSON.
import { hash } from "node:crypto";
import { Dataset, toolkit, train } from "boostwood";
import { mpi } from "boostwood/distributed";

const [path, rounds] = process.argv.slice(2);

/** Counts what the trainer reduces, not counting the roll calls. */
function countReductions() {
  const counts = { messages: 0, bytes: 0, seconds: 0 };
  for (const name of ["sum", "max"]) {
    const reduce = toolkit.Cluster.prototype[name];
    toolkit.Cluster.prototype[name] = function (values) {
      const begun = performance.now();
      reduce.call(this, values);
      counts.messages++;
      counts.bytes += values.byteLength;
      counts.seconds += (performance.now() - begun) / 1000;
      return values;
    };
  }
  return counts;
}

function timeReduction(cluster, bytes) {
  const values = new Float64Array(bytes / 8);
  cluster.sum(values);
  const begun = performance.now();
  for (let turn = 0; turn < 300; turn++) cluster.sum(values);
  return (1000 * (performance.now() - begun)) / 300;
}

await mpi(async (cluster) => {
  const idle = process.memoryUsage.rss();
  const times = [performance.now()];
  const data = await Dataset.fromFile(path, { target: "y", threads: 1, cluster });
  times.push(performance.now());
  const counts = countReductions();
  const marks = [];
  let arrays;
  const onRound = ({ round }) => {
    marks.push({ ...counts, time: performance.now() / 1000 });
    if (round < Number(rounds)) return;
    globalThis.gc({ flavor: "last-resort" });
    arrays = process.memoryUsage().arrayBuffers;
  };
  const model = await train(data, { preset: "plain", rounds: Number(rounds), threads: 1, onRound });
  times.push(performance.now());
  const peaks = cluster.gather(1024 * process.resourceUsage().maxRSS - idle);
  const perTree = Object.keys(marks[0]).map((name) => [
    name,
    (marks.at(-1)[name] - marks[0][name]) / (marks.length - 1),
  ]);
  const result = {
    rows: data.rows,
    read: (times[1] - times[0]) / 1000,
    fit: (times[2] - times[1]) / 1000,
    arrays: Math.max(...cluster.gather(arrays)),
    peak: Math.max(...peaks),
    tree: Object.fromEntries(perTree),
    microseconds: [8, 1 << 19].map((bytes) => timeReduction(cluster, bytes)),
    model: hash("sha256", JSON.stringify(model)),
  };
  if (cluster.rank === 0) console.log(JSON.stringify(result));
});
