import { inRepository } from "../../tools/workspace.mjs";
import { differing, fitInNode, scratch, tool } from "./support.js";

const folder = scratch();

test("the arm64 kernels give the same model files and predictions as this machine's", () => {
  const { ran, results } = fitInNode(folder, tool("arm64-node/node"), inRepository("dist/index.mjs"), {
    BOOSTWOOD_ADDONS: inRepository("native/portable/linux-arm64"),
  });
  expect(ran).toBe("native arm64");
  expect(differing(folder, results)).toEqual([]);
});
