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

const [HOUR, DAY] = [3_600_000, 86_400_000];
const stampOf = (time: number) => new Date(time).toISOString().slice(0, 16);

/** Rentals for so many days or hours from 2022 on, which follow the week, the year and the weather, and fall on fixed holidays. */
export function rentals(count: number, step: "day" | "hour") {
  let weather = 0;
  return Array.from({ length: count }, (_, at) => {
    const date = new Date(Date.UTC(2022, 0, 1) + at * (step === "day" ? DAY : HOUR));
    const isOff = date.getUTCDay() % 6 === 0 || /-(01-01|07-04|12-25)/.test(date.toISOString());
    const hour = step === "day" ? 24 : 1.1 - Math.cos((date.getUTCHours() * Math.PI) / (isOff ? 12 : 6));
    weather = 0.8 * weather + 0.06 * bell();
    const y = Math.round(
      100 *
        hour *
        (isOff ? 0.7 : 1) *
        (1.4 - 0.4 * Math.cos((date.getTime() * 2 * Math.PI) / (365.25 * DAY))) *
        Math.exp(weather),
    );
    return { ds: stampOf(date.getTime()), y };
  });
}

/** Half-hourly customers of two bank branches' posts, from January 2024 to `end`. They close at night and on days off, and open on moved working days. */
export function bankVolumes(end: string) {
  const holidays = /-(01-01|02-1[0-7]|04-0[4-6]|05-0[1-5])/;
  const workdays = /-(02-04|02-18|04-07|04-28|05-11)/;
  const rows = [];
  for (let day = Date.UTC(2024, 0, 1); day <= Date.parse(end); day += DAY) {
    const date = stampOf(day).slice(0, 10);
    const isOpen = workdays.test(date) || (!holidays.test(date) && new Date(day).getUTCDay() % 6 > 0);
    for (const [branch, post, size] of [
      ["east", "counter", 40],
      ["east", "loans", 12],
      ["west", "counter", 25],
    ] as const) {
      for (let slot = 1; slot <= 48; slot++) {
        const busy = isOpen && slot > 17 && slot <= 35 ? 1.3 + Math.sin((slot - 18) / 1.6) / 2 : 0;
        rows.push({ date, slot, branch, post, volume: Math.round(size * busy * (1 + 0.1 * bell())) });
      }
    }
  }
  return rows;
}
