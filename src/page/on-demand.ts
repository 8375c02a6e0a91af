// The tabs that are loaded only when one of them is opened.
export { setUpCheck } from "./check/panel.ts";
export { setUpDownload } from "./download/panel.ts";
