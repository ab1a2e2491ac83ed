import { anEstimator, type Estimator, isEstimator } from "../contract/estimator.ts";
import { fitTransformBy, transformBy } from "../contract/members.ts";
import { type ByName, type Member, type MemberParams, namedList } from "../contract/nesting.ts";
import { byName, either, type Given, type ParamsOf, param } from "../contract/params.ts";
import { Transformer } from "../contract/transformer.ts";
import { BoostwoodError, between, choice, fits, quote, type SparseMatrix, toggle, total } from "../core.ts";
import { type Content, isSparse, joinColumns, storedCells } from "../data/content.ts";
import type { Examples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { take, times, where } from "../data/lists.ts";
import { type Columns, columns, placesOf } from "./columns.ts";

const OPTIONS = {
  remainder: param(either(choice("drop", "passthrough"), anEstimator), "drop"),
  sparseThreshold: param(between(0, 1), 0.3),
  verboseFeatureNamesOut: param(toggle, true),
};
const PARAMS = { transformers: namedList("drop", "passthrough"), ...OPTIONS };

type Params = ParamsOf<typeof PARAMS>;
type Assignments = readonly (readonly [name: string, transformer: NonNullable<Member>, columns: Columns])[];

/** One transformer's share. Without an estimator, its columns pass through. */
interface Part {
  name: string;
  estimator?: Estimator;
  places: number[];
  width: number;
}

interface Parts {
  parts: Part[];
  /** The columns that any of them reads. */
  used: number[];
  sparse: boolean;
  prefixed: boolean;
}

/**
 * Gives each transformer its own columns, and joins what they make. The result is sparse if some part is, and less than
 * `sparseThreshold` of all the cells are stored.
 *
 * @example
 * new ColumnTransformer([
 *   ["numbers", new StandardScaler(), ["age", "income"]],
 *   ["words", new OneHotEncoder({ handleUnknown: "ignore" }), { type: "category" }],
 * ]);
 */
export class ColumnTransformer<const List extends Assignments = Assignments> extends Transformer<
  Params,
  Parts,
  number[][] | SparseMatrix,
  Params & MemberParams<List>
> {
  declare readonly name: "ColumnTransformer";

  constructor(params: { transformers: List } & Given<ParamsOf<typeof OPTIONS>>);
  constructor(transformers: List, options?: Given<ParamsOf<typeof OPTIONS>>);
  constructor(...args: unknown[]) {
    super(byName(args, "transformers"), PARAMS);
    for (const [name, , wanted] of this.params.transformers)
      if (!fits(columns, wanted))
        throw new BoostwoodError(
          `The columns of ${quote(name)} must be ${columns.accepts}, not ${quote(wanted)}.`,
        );
  }

  /** The fitted transformers. */
  get namedTransformers(): ByName<List> {
    return Object.fromEntries(
      this.state.parts.map(({ name, estimator }) => [name, estimator ?? "passthrough"]),
    ) as never;
  }

  protected async learn(examples: Examples): Promise<Parts> {
    return (await this.#fitParts(examples)).state;
  }

  protected async learnAndChange(examples: Examples): Promise<Content> {
    const { state, made } = await this.#fitParts(examples);
    this.keep(examples.frame, state);
    return joinColumns(made, examples.frame.rows, state.sparse);
  }

  protected usedBy({ used }: Parts): number[] {
    return used;
  }

  protected change(frame: Frame): Content {
    const { parts, used, sparse } = this.state;
    const within = new Map(used.map((place, at) => [place, at]));
    const made = parts.map(({ estimator, places }) => {
      const own = this.#pick(
        frame,
        places.map((place) => within.get(place) as number),
        places,
      );
      return (estimator ? transformBy(estimator, own) : own).parts.content;
    });
    return joinColumns(made, frame.rows, sparse);
  }

  protected rename({ parts, prefixed }: Parts, names: string[]): string[] {
    return parts.flatMap(({ name, estimator, places, width }) => {
      const given = take(names, places);
      const made =
        estimator?.getFeatureNamesOut?.(given) ??
        (width === given.length ? given : times(width, (at) => `${name}${at}`));
      return made.map((own) => (prefixed ? `${name}__${own}` : own));
    });
  }

  /** Some columns, under the names that they had in the fit. */
  #pick(frame: Frame, positions: number[], places: number[]): Frame {
    const { names } = this.learned.layout;
    return frame.pick(positions).renamed(names && take(names, places));
  }

  async #fitParts(examples: Examples): Promise<{ state: Parts; made: Content[] }> {
    const { frame } = examples;
    const { transformers, remainder, sparseThreshold, verboseFeatureNamesOut } = this.params;
    const shares = transformers.map(([name, member, wanted]) => ({
      name,
      member,
      places: placesOf(wanted as Columns, frame, `Transformer ${quote(name)}`),
    }));
    const taken = new Set(shares.flatMap(({ places }) => places));
    shares.push({ name: "remainder", member: remainder, places: where(frame.width, (at) => !taken.has(at)) });
    const [parts, made]: [Part[], Content[]] = [[], []];
    for (const { name, member, places } of shares) {
      if (member === "drop" || places.length === 0) continue;
      const [estimator, own] = [isEstimator(member) ? member.clone() : undefined, frame.pick(places)];
      const { content } = (estimator ? await fitTransformBy(estimator, { ...examples, frame: own }) : own)
        .parts;
      parts.push({ name, estimator, places, width: content.columns });
      made.push(content);
    }
    const density = total(made.map(storedCells)) / frame.rows / total(parts.map(({ width }) => width));
    const used = [...new Set(parts.flatMap(({ places }) => places))];
    return {
      state: {
        parts,
        used,
        sparse: made.some(isSparse) && density < sparseThreshold,
        prefixed: verboseFeatureNamesOut,
      },
      made,
    };
  }
}
