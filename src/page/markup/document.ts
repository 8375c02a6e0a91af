// The one structure of both pages. It runs at build time only.
import { openingPeg } from "../../hanoi/first-move.ts";
import { PEGS } from "../../hanoi/move.ts";
import { MAX_DISKS, stacksOf } from "../../hanoi/position.ts";
import { FREE_PLAN_BYTES } from "../../write/budget.ts";
import { excerptOf } from "../../write/excerpt.ts";
import { FORMATS } from "../../write/formats.ts";
import { limitWithin } from "../../write/length.ts";
import { MODES, OPENING_DISKS, posed } from "../store.ts";
import { english } from "../words/en.ts";
import { japanese } from "../words/ja.ts";
import { englishProse, type Prose } from "../words/prose-en.ts";
import { japaneseProse } from "../words/prose-ja.ts";
import { grouped, pegTag, type Words } from "../words/words.ts";
import { answerMarkup } from "./answer.ts";
import { boardShapes, goalCaption } from "./board.ts";
import { descentRows, FIGURE_DISKS } from "./descent.ts";

const ARTICLE = "https://qiita.com/nnabeyang/items/5339a3248284b0039255";
const SPEEDS = [1, 2, 4, 16, 64, 1024];
const TABLE_DISKS = [1, 2, 3, 4, 5, 6, 7];
const ICONS = {
  start: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  forward: "M9 4L7 6l6 6-6 6 2 2 8-8z",
  end: "M17 5h2v14h-2zM5 5v14l11-7z",
};

const { solution: opening } = posed({ n: OPENING_DISKS });
/** Without a script the form cannot fit its limit to the tower, so the limit fits the tallest. */
const FORM_LIMIT = limitWithin(excerptOf(posed({ n: MAX_DISKS }).solution, FORMATS.trace, 0n), FREE_PLAN_BYTES);

/** Each page, by its path under public/. */
export const PAGES: Readonly<Record<string, string>> = {
  "index.html": page("en", "./", "ja/", englishProse, english),
  "ja/index.html": page("ja", "../", "../", japaneseProse, japanese),
};

function page(language: "en" | "ja", root: string, otherPage: string, prose: Prose, words: Words): string {
  const [other, otherName] = language === "en" ? ["ja", "日本語"] : ["en", "English"];
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${prose.name}: ${prose.question}</title>
<meta name="description" content="${prose.description}">
<link rel="icon" href="${root}icon.svg">
<link rel="alternate" hreflang="${other}" href="${otherPage}">
<link rel="stylesheet" href="${root}page.css">
<script type="module" src="${root}page.js"></script>
</head>
<body>
<header>
<a class="name" href="./"><img src="${root}icon.svg" alt="" width="24" height="24">${prose.name}</a>
<a id="language" href="${otherPage}" lang="${other}" hreflang="${other}">${otherName}</a>
</header>
<main>
<h1>${prose.question}</h1>
<div class="ask">
${form(root, prose)}
<div class="answer">
<div id="answer" class="spoiler" aria-live="polite">${answerMarkup(opening, words)}</div>
<div class="challenge"><p class="headline">${prose.challenge}</p><p>${prose.rules}</p></div>
</div>
</div>
${board(prose, words)}
<div id="tools" hidden>
<nav aria-label="${prose.tools}">${MODES.map((mode) => `<a id="to-${mode}" href="#${mode}">${prose.modes[mode]}</a>`).join("")}</nav>
${watchPanel(prose, words)}
${playPanel(prose, words)}
${checkPanel(prose)}
${downloadPanel(prose)}
</div>
${argument(prose, words)}
</main>
<footer><p>${prose.credit(ARTICLE)}</p><p><a href="${root}api">${prose.apiGuide}</a> · <a href="${root}api/openapi.json">OpenAPI</a></p></footer>
</body>
</html>
`;
}

function field(id: string, label: string, attributes: string): string {
  return `<label for="${id}">${label}</label><input id="${id}" ${attributes} autocomplete="off" autocapitalize="off" spellcheck="false">`;
}

function error(id: string): string {
  return `<p id="${id}-error" class="error" aria-live="polite"></p>`;
}

function button(id: string, label: string, attributes = ""): string {
  return `<button type="button" id="${id}" ${attributes}>${label}</button>`;
}

function panel(mode: (typeof MODES)[number], prose: Prose, content: string): string {
  return `<section id="${mode}" class="panel" aria-label="${prose.modes[mode]}" hidden>${content}</section>`;
}

function form(root: string, prose: Prose): string {
  const place = (id: string, label: string, example: string): string =>
    `<div>${field(id, label, `name="${id}" placeholder="${example}" aria-describedby="${id}-error places-help"`)}</div>${error(id)}`;
  return `<form id="puzzle" action="${root}api/moves">
<div class="count">${field("n", prose.disks, `name="n" value="${OPENING_DISKS}" inputmode="numeric" aria-describedby="n-error"`)}<button class="primary">${prose.solve}</button></div>
${error("n")}
<details id="places"><summary>${prose.places}</summary>
${place("from", prose.from, "A")}${place("to", prose.to, "C")}
<p id="places-help" class="note">${prose.placesHelp}</p>
</details>
<input type="hidden" name="limit" value="${FORM_LIMIT}">
<noscript><p class="note">${prose.noScript(FORM_LIMIT)}</p></noscript>
</form>`;
}

function board(prose: Prose, words: Words): string {
  const { position, next } = opening.momentAfter(0n);
  const pegs = PEGS.map((peg) => {
    const caption = goalCaption(stacksOf(opening.puzzle.goal, 3)[peg] ?? [], OPENING_DISKS, words);
    const label = words.pegLabel(peg, caption, stacksOf(position, 3)[peg] ?? []);
    return button(`peg-${peg}`, `<b>${pegTag(peg)}</b> <small>${caption}</small>`, `aria-label="${label}"`);
  });
  return `<div class="board" role="group" aria-label="${prose.board}">
${pegs.join("\n")}
<svg id="disks" aria-hidden="true">${boardShapes({ position, ghost: next })}</svg>
</div>`;
}

function watchPanel(prose: Prose, words: Words): string {
  const icon = (name: keyof typeof ICONS): string =>
    button(
      name,
      `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`,
      `aria-label="${prose[name]}" title="${prose[name]}"`,
    );
  const speeds = SPEEDS.map(
    (speed) => `<option value="${speed}"${speed === 2 ? " selected" : ""}>${prose.perSecond(speed)}</option>`,
  );
  return panel(
    "watch",
    prose,
    `<div>
<div class="row"><div class="transport">${icon("start")}${icon("back")}${button("run", words.run, 'class="primary"')}${icon("forward")}${icon("end")}</div>
<div><label for="speed">${prose.speed}</label><select id="speed">${speeds.join("")}</select></div></div>
<input id="scrub" type="range" min="0" value="0" aria-label="${prose.scrub}">
<div class="step">${field("after", prose.step, 'inputmode="numeric" aria-describedby="total after-error"')}<span id="total"></span></div>
${error("after")}
<p id="watch-status" class="unseen" role="status"></p>
</div>
<ol id="moves" aria-label="${prose.moveList}"></ol>`,
  );
}

function playPanel(prose: Prose, words: Words): string {
  return panel(
    "play",
    prose,
    `<p id="play-score" class="score"></p>
<p id="play-status" role="status"></p>
<div class="row">${button("undo", prose.undo)}${button("redo", prose.redo)}${button("restart", prose.restart)}${button("hint", prose.hint)}${button("finish", words.finish)}${button("copy-moves", prose.copyMoves)}</div>
<textarea id="my-moves" rows="4" readonly aria-label="${prose.myMoves}" hidden></textarea>
<p class="note">${prose.playHelp}</p>`,
  );
}

function checkPanel(prose: Prose): string {
  return panel(
    "check",
    prose,
    `<form id="check-form">
<label for="list">${prose.list}</label>
<textarea id="list" rows="6" spellcheck="false" autocapitalize="off" placeholder="A -> C&#10;A -> B&#10;C -> B" aria-describedby="list-error list-help"></textarea>
${error("list")}
<div class="row"><button class="primary">${prose.grade}</button>
<div><label for="peg-base">${prose.pegBase}</label><select id="peg-base"><option value="">${prose.automatic}</option><option value="0">0, 1, 2</option><option value="1">1, 2, 3</option></select></div></div>
<div class="row"><div><label for="file">${prose.openFile}</label><input id="file" type="file"></div></div>
</form>
<div><div id="verdict" role="status"></div><p id="list-help" class="note">${prose.listHelp}</p></div>`,
  );
}

function downloadPanel(prose: Prose): string {
  return panel(
    "download",
    prose,
    `<p id="from-here-row"><input id="from-here" type="checkbox"> <label for="from-here" id="from-here-label"></label></p>
<p id="download-warning" class="warning"></p>
<ul id="downloads"></ul>
<div class="share">${field("link", prose.link, "readonly")}${button("copy-link", prose.copy)}</div>
<p id="link-status" class="note" role="status"></p>`,
  );
}

function argument(prose: Prose, words: Words): string {
  const rows = TABLE_DISKS.map((disks) => {
    const to = openingPeg(disks);
    return `<tr><th scope="row">${disks}</th><td>${grouped(posed({ n: disks }).solution.length)}</td><td>0 → ${to}</td><td>${prose.pegNames[to]}</td></tr>`;
  });
  const heads = (names: readonly string[]): string =>
    `<thead><tr>${names.map((name) => `<th scope="col">${name}</th>`).join("")}</tr></thead>`;
  return `<article id="why" class="spoiler">
${prose.counting}
${prose.pattern}
<table>${heads(prose.tableHeads)}<tbody>${rows.join("")}</tbody></table>
${prose.swapping}
<figure>
<div id="descent-controls" class="row" hidden><div><label for="descent-disks">${prose.disks}</label><select id="descent-disks">${[2, 3, 4, 5, 6, 7, 8].map((disks) => `<option${disks === FIGURE_DISKS ? " selected" : ""}>${disks}</option>`).join("")}</select></div>${button("descend", words.descend)}</div>
<table class="descent">${heads([prose.task, ...PEGS.map(pegTag)])}<tbody id="descent">${descentRows(FIGURE_DISKS, FIGURE_DISKS, words)}</tbody></table>
<figcaption id="descent-caption" aria-live="polite">${words.descentEnd(FIGURE_DISKS, openingPeg(FIGURE_DISKS))}</figcaption>
</figure>
${prose.proof}
</article>`;
}
