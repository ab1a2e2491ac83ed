import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { toCsv } from "../../packages/core/test/support/samples.js";
import { NAMES, ROWS } from "../../packages/plot/test/charts.js";
import { install, launchChromium, run, scratch } from "./support.js";

const folder = scratch();

test("the report loads nothing, fits a phone, and shows names as they are", async () => {
  install(folder, "@boostwood/cli");
  writeFileSync(
    join(folder, "data.csv"),
    toCsv(ROWS.map(({ features: { constructor: _, ...rest }, two }) => ({ ...rest, two }))),
  );
  const boostwood = (line) => run(folder, ["node_modules/.bin/boostwood", ...line.split(" ")]);
  boostwood("train data.csv --target two --rounds 10 --out model.json");
  await using browser = await launchChromium();
  const [page, events] = [await browser.newPage(), []];
  for (const event of ["request", "dialog", "pageerror", "console"]) page.on(event, () => events.push(event));
  await page.setContent(boostwood("report model.json data.csv"));
  await page.click("summary");
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
  }
  expect(await page.locator("details td").allInnerTexts()).toEqual(
    expect.arrayContaining([NAMES.markup, NAMES.long, NAMES.chinese]),
  );
  expect([await page.locator("svg").count(), events]).toEqual([10, []]);
});
