import { expect, test } from "vitest";
import {
  lightgbmFile,
  lightgbmStump,
  xgboostFile,
  xgboostStump,
} from "../../core/test/interchange/import-fixtures/written.js";
import { workspace } from "./run.js";

test("predict takes an imported model, and the flags that complete it", () => {
  const { boostwood } = workspace({
    "model.json": xgboostFile([xgboostStump(5)], { objective: "binary:hinge" }),
    "rows.csv": "id,age\n7,1\n8,-999\n",
  });
  expect(boostwood("predict model.json rows.csv").stderr).toMatch(/no feature names.*--feature-names/);
  const flags = "--feature-names age --classes no,yes --missing-value -999 --keep id";
  expect(boostwood(`predict model.json rows.csv ${flags}`).stdout).toBe(
    "id,prediction,p_no,p_yes\n7,no,1,0\n8,yes,0,1\n",
  );
});

test("inspect knows a model from a table by its first bytes", () => {
  const { boostwood } = workspace({
    "model.txt": lightgbmFile([lightgbmStump(5)], { names: ["age"] }),
    "rows.txt": "tree\noak\nelm\n",
  });
  expect(JSON.parse(boostwood("inspect model.txt --json").stdout)).toMatchObject({
    rounds: 1,
    features: [{ name: "age" }],
  });
  expect(JSON.parse(boostwood("inspect rows.txt --json").stdout).rows).toBe(2);
});

test("convert saves a model in binary, with the flags that complete it", () => {
  const { boostwood } = workspace({
    "model.json": xgboostFile([xgboostStump(5)], { objective: "binary:hinge" }),
    "rows.csv": "age\n1\n9\n",
  });
  expect(boostwood("convert model.json --feature-names age --classes no,yes --out model.bin").status).toBe(0);
  expect(boostwood("predict model.bin rows.csv").stdout).toBe("prediction,p_no,p_yes\nno,1,0\nyes,0,1\n");
  expect(JSON.parse(boostwood("inspect model.bin --json").stdout).classes).toEqual(["no", "yes"]);
});

test("a kept column is no feature of a model without names", () => {
  const { boostwood } = workspace({
    "model.json": xgboostFile([xgboostStump(5)]),
    "rows.csv": "id,age\n7,1\n",
  });
  expect(boostwood("predict model.json rows.csv --keep id").stdout).toMatch(/^id,prediction\n7,-?[\d.]+\n$/);
});
