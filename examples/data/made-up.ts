// Seeded tables that stand in for real ones, as objects of columns with the target last.

let state = 1;

/** A uniform number from 0 to 1. */
export function random(): number {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

const bell = () => 2 * (random() + random() + random()) - 3;
const happens = (logOdds: number) => random() < 1 / (1 + Math.exp(-logOdds));

function columnsOf(rows: number, draw: () => Record<string, string | number>) {
  const records = Array.from({ length: rows }, draw);
  return Object.fromEntries(Object.keys(records[0]).map((name) => [name, records.map((row) => row[name])]));
}

/** People, of whom about a quarter earn much. `lottery` has nothing to do with it. */
export const incomes = () =>
  columnsOf(4000, () => {
    const [job, age, schooling] = [
      Math.floor(8 * random()),
      Math.round(42 + 8 * bell()),
      Math.round(12 + 2 * bell()),
    ];
    const hours = Math.round(32 + 2 * job + 5 * bell());
    const logOdds =
      (job % 3) - ((age - 50) / 12) ** 2 + 0.5 * (schooling - 12) + 0.12 * (hours - 32 - 2 * job) - 1.5;
    return {
      age,
      occupation: `job ${job}`,
      schooling,
      hours_per_week: hours,
      lottery: random(),
      income: happens(logOdds) ? "high" : "low",
    };
  });

/** Measurements, of which about one in thirty is a finding. */
export const scans = () =>
  columnsOf(6000, () => {
    const [area, contrast, noise] = [bell(), bell(), bell()];
    return { area, contrast, noise, finding: Number(happens(2 * area + 1.2 * contrast ** 2 - 7.5)) };
  });
