// The tabs that are loaded only when one of them is opened.
export { setUpCheck } from "./check.ts";
export { setUpDownload } from "./download.ts";
