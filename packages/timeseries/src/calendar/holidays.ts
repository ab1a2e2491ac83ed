import { BoostwoodError, quote, range } from "../core.ts";
import { DAY } from "../time/frequency.ts";

/** Days, counted from 1970, that are not worked; and those of a weekend that are. */
export interface DaysOff {
  holidays: number[];
  workdays: number[];
}

/** The years in which date-holidays knows all of its calendars. */
const YEARS = [1970, 2080];

const dayOf = (date: string) => Date.parse(date.slice(0, 10)) / DAY;

function requireYears(country: string, [least, most]: number[], [first, last]: number[]): void {
  if (first < least || last > most)
    throw new BoostwoodError(
      `The holidays of ${country} are known from ${least} to ${most}, but the series and their forecast run from ${first} to ${last}. Give the days in option "events" instead, named holiday and workday.`,
    );
}

/** China's government moves working days each year, so only the years that it has announced are known. */
async function chineseDays(years: number[]): Promise<DaysOff> {
  const { default: lists } = await import("chinese-days/dist/chinese-days.json", { with: { type: "json" } });
  const [holidays, workdays] = [lists.holidays, lists.workdays].map((dates) => Object.keys(dates).sort());
  // The New Year's holiday may begin in the December before.
  requireYears(
    "CN",
    [holidays[0], holidays.findLast((date) => date.includes("-10-")) as string].map((date) =>
      Number.parseInt(date, 10),
    ),
    years,
  );
  return { holidays: holidays.map(dayOf), workdays: workdays.map(dayOf) };
}

/** A country's or a region's days off from one year to another, and a little beyond. */
export async function loadHolidays(code: string, years: [first: number, last: number]): Promise<DaysOff> {
  const [country, state, region] = code.toUpperCase().split("-");
  if (code.toUpperCase() === "CN") return chineseDays(years);
  const { default: Holidays } = await import("date-holidays");
  const all = new Holidays();
  const levels = [
    all.getCountries(),
    state && all.getStates(country),
    region && all.getRegions(country, state),
  ];
  if ([country, state, region].some((part, at) => part && !(part in Object(levels[at]))))
    throw new BoostwoodError(
      `There are no holidays for ${quote(code)}. Option "holidays" takes an ISO 3166 code, such as GB or US-CA.`,
    );
  requireYears(code, YEARS, years);
  const calendar = new Holidays(country, state, region, { types: ["public"] });
  const listed = range(years[0] - 1, years[1] + 2).flatMap((year) => calendar.getHolidays(year));
  // One that starts in the afternoon leaves a working day.
  const lengthOf = ({ start, end }: (typeof listed)[0]) =>
    Math.round((end.getTime() - start.getTime()) / DAY - 0.01);
  return {
    holidays: listed.flatMap((own) => range(dayOf(own.date), dayOf(own.date) + lengthOf(own))),
    workdays: [],
  };
}
