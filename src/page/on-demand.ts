// What is loaded only when Check or Download is opened.
export { setUpCheck } from "./check/panel.ts";
export { setUpDownload } from "./download/panel.ts";
export { addFiles } from "./state/checking.ts";
export { submissionOf } from "./state/submission.ts";
