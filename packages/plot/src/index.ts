export { Chart, type ChartOptions, checkChartPath } from "./chart.ts";
export * from "./curves.ts";
export { plotImportance, plotPartialDependence } from "./importance.ts";
export { plotCalibration, plotConfusion, plotPrecisionRecall, plotResiduals, plotRoc } from "./quality.ts";
export { plotDecisionRegions } from "./regions.ts";
export { report } from "./report/report.ts";
export { plotBacktest, plotForecast } from "./series.ts";
export { plotDependence, plotShapSummary, plotWaterfall } from "./shap.ts";
export { plotTree } from "./tree.ts";
