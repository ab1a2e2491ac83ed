import { BoostwoodError, checkOptions, toolkit } from "@boostwood/core";
import { shorten, textWidth } from "./text.ts";

/** A Vega-Lite specification, or a part of one. */
export type Spec = Record<string, unknown>;

/** The options of any chart. The sizes are those of the plot, without its labels. */
export interface ChartOptions {
  title?: string;
  width?: number;
  height?: number;
}

/** Colours that people with any kind of colour vision can tell apart (Okabe and Ito). */
export const COLOURS = {
  blue: "#0072b2",
  red: "#d55e00",
  green: "#009e73",
  pink: "#cc79a7",
  orange: "#e69f00",
  sky: "#56b4e9",
  grey: "#8c8c8c",
};

/** A curve or a scatter has at most so many points. */
const MOST_POINTS = 1500;

const { satisfying, whole, writeBytes } = toolkit;
const SIZE = whole(40, 10_000);
const FONT = "DejaVu Sans";

/** The check of an option that is a text. */
export const TEXT = satisfying((value) => typeof value === "string", "a text");

const THEME = {
  aria: false,
  background: "white",
  font: `${FONT}, Verdana, sans-serif`,
  padding: 10,
  numberFormat: ",.8~g",
  title: { anchor: "start", fontSize: 14, subtitleFontSize: 11, subtitleColor: "#555", offset: 10 },
  view: { stroke: null },
  axis: {
    labelFontSize: 11,
    titleFontSize: 11,
    titleFontWeight: "normal",
    labelLimit: 0,
    gridColor: "#ececec",
    domainColor: "#999",
    tickColor: "#999",
    maxExtent: 400,
  },
  axisQuantitative: { tickCount: 6 },
  legend: {
    orient: "bottom",
    labelFontSize: 11,
    titleFontWeight: "normal",
    labelLimit: 0,
    titleLimit: 0,
    columns: 4,
    symbolOpacity: 1,
  },
  mark: { color: COLOURS.blue },
};

/** Checks the options of a chart that also has those of `more`. */
export function readOptions<Options extends ChartOptions>(
  options: Options,
  more: Parameters<typeof checkOptions>[1] = {},
): Options {
  return checkOptions(options, { title: TEXT, width: SIZE, height: SIZE, ...more });
}

/** The kind of file that a name stands for. Any but a chart's is an error. */
export function checkChartPath(path: string): string {
  const ending = /\.(svg|png|json)$/i.exec(String(path))?.[1].toLowerCase();
  if (ending) return ending;
  throw new BoostwoodError(`The name of a chart must end in .svg, .png or .json, unlike ${path}.`);
}

/** Evenly spaced items of a list, with its first and its last. */
export function thin<Item>(items: Item[], most = MOST_POINTS): Item[] {
  return items.length <= most
    ? items
    : Array.from({ length: most }, (_, at) => items[Math.round((at * (items.length - 1)) / (most - 1))]);
}

/** The channel of a field of numbers. */
export function amount(field: string, title: string | null, more: Spec = {}): Spec {
  return { field, type: "quantitative", title, scale: { zero: false }, ...more };
}

/** The colour channel of a field of labels, which keep this order. */
export function colourBy(field: string, labels: string[]): Spec {
  const colours = labels.length <= 7 ? { range: Object.values(COLOURS) } : { scheme: "tableau20" };
  return {
    field,
    type: "nominal",
    title: null,
    scale: { domain: labels, ...colours },
    ...(labels.length < 2 && { legend: null }),
  };
}

/** A dashed line through two points, for reference. */
export function guide(from: number[], to: number[]): Spec {
  return {
    data: { values: [from, to].map(([x, y]) => ({ x, y })) },
    mark: { type: "line", color: COLOURS.grey, strokeDash: [4, 4], strokeWidth: 1 },
    encoding: { x: { field: "x", type: "quantitative" }, y: { field: "y", type: "quantitative" } },
  };
}

/**
 * A chart that needs no browser.
 *
 * @example
 * await plotImportance(model).save("importance.png");
 */
export class Chart {
  /** Its Vega-Lite specification, with the data in it. Change it as you like before drawing. */
  spec: Spec;

  constructor(
    spec: Spec & { title: string; subtitle?: string },
    { title = spec.title, width, height }: ChartOptions = {},
  ) {
    const { subtitle, ...rest } = spec;
    const heading = title === "" ? undefined : { text: shorten(title, 60), ...(subtitle && { subtitle }) };
    this.spec = {
      width: 420,
      height: 260,
      ...rest,
      ...(width && { width }),
      ...(height && { height }),
      title: heading,
      config: structuredClone(THEME),
    };
  }

  /** The text of an SVG file. */
  async toSVG(): Promise<string> {
    const [vega, { compile }] = await Promise.all([import("vega"), import("vega-lite")]);
    const { textMetrics } = vega as unknown as {
      textMetrics: { width(item: { fontSize?: number }, text: unknown): number };
    };
    textMetrics.width = ({ fontSize = 11 }, text) => fontSize * textWidth(String(text ?? ""));
    // Vega marks the rows that it is given.
    const view = new vega.View(vega.parse(compile(structuredClone(this.spec) as never).spec), {
      renderer: "none",
    });
    return view.toSVG().finally(() => view.finalize());
  }

  /** The bytes of a PNG file, with `scale` pixels for each of the SVG's. Scripts beyond Europe's need a font on the system. */
  async toPNG({ scale = 2 } = {}): Promise<Uint8Array> {
    checkOptions({ scale }, { scale: toolkit.between(0.1, 10) });
    const [svg, { Resvg }] = await Promise.all([this.toSVG(), import("@resvg/resvg-js")]);
    const { fileURLToPath } = process.getBuiltinModule("node:url");
    const fontFiles = ["", "-Bold"].map((style) =>
      fileURLToPath(import.meta.resolve(`dejavu-fonts-ttf/ttf/DejaVuSans${style}.ttf`)),
    );
    const font = {
      fontFiles,
      defaultFontFamily: FONT,
      loadSystemFonts: /[\u0530-\u1dff\u2e80-\uffff]/.test(svg),
    };
    return new Resvg(svg, { font, fitTo: { mode: "zoom", value: scale } }).render().asPng();
  }

  /** Writes it as SVG, PNG or Vega-Lite's JSON, by the ending of the name. If that fails, any file there is left as it was. */
  async save(path: string): Promise<void> {
    const ending = checkChartPath(path);
    if (ending === "png") return writeBytes(path, await this.toPNG());
    return writeBytes(
      path,
      new TextEncoder().encode(ending === "svg" ? await this.toSVG() : JSON.stringify(this.spec)),
    );
  }
}
