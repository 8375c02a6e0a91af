import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT } from "./servers.ts";

// The headless shell comes first: with no window around each page, it runs the tests in a fraction of the time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
  "chrome",
  "chrome.exe",
];

function installed() {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFiles32 } = process.env;
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    "/usr/bin/chromium",
    "/opt/google/chrome/chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, programFiles32, LOCALAPPDATA]
      .filter(Boolean)
      .map((folder) => join(folder, "Google/Chrome/Application/chrome.exe")),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function install() {
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  const useApt = isDebian && process.getuid?.() === 0;
  console.log(`No Chrome or Chromium was found. Installing ${useApt ? "Debian's" : "Playwright's"} Chromium.`);
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  if (useApt) {
    execFileSync("apt-get", ["update", "-qq"], options);
    execFileSync("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", "chromium-headless-shell"], options);
  } else {
    execFileSync(process.execPath, [join(ROOT, "node_modules/playwright-core/cli.js"), "install", "chromium"], options);
  }
}

/** Throws when there is no browser to be had, so that the page's tests are never skipped. */
export function browserPath() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  if (!CHROME_PATH && !installed()) install();
  const path = CHROME_PATH || installed();
  if (!path) throw new Error("No browser was found after installing one. Set CHROME_PATH.");
  return path;
}
