// The one structure of both pages.
import { article } from "./article/markup.ts";
import { ask } from "./ask/markup.ts";
import { classSection } from "./class/markup.ts";
import { saveBar } from "./download/markup.ts";
import { offers } from "./offers/markup.ts";
import { stage } from "./tabs/markup.ts";
import { englishCheck } from "./words/check-en.ts";
import { japaneseCheck } from "./words/check-ja.ts";
import { englishProse } from "./words/prose-en.ts";
import { japaneseProse } from "./words/prose-ja.ts";

const ARTICLE = "https://qiita.com/nnabeyang/items/5339a3248284b0039255";

const EDITIONS = {
  en: { prose: englishProse, words: englishCheck, root: "./" },
  ja: { prose: japaneseProse, words: japaneseCheck, root: "../" },
};

/** `imports` are the files that the page's script imports at once. */
export function page(language: "en" | "ja", imports: readonly string[]): string {
  const edition = EDITIONS[language];
  const { prose, words, root } = edition;
  const [other, otherName, otherPage] = language === "en" ? ["ja", "日本語", "ja/"] : ["en", "English", "../"];
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${words.name}: ${prose.question}</title>
<meta name="description" content="${prose.description}">
<link id="icon" rel="icon" href="${root}icon.svg">
<link rel="alternate" hreflang="${other}" href="${otherPage}">
<link rel="stylesheet" href="${root}page.css">
<script type="module" src="${root}page-${language}.js"></script>
${imports.map((file) => `<link rel="modulepreload" href="${root}${file}">`).join("")}
</head>
<body>
<header>
<a id="home" class="name" href="./"><img src="${root}icon.svg" alt="" width="24" height="24">${words.name}</a>
<a id="language" href="${otherPage}" lang="${other}" hreflang="${other}">${otherName}</a>
</header>
<main>
<h1>${prose.question}</h1>
${ask(edition)}
${stage(edition)}
${classSection(edition)}
${offers(edition)}
${saveBar(edition)}
${article(edition)}
</main>
<footer><p>${prose.credit(ARTICLE)}</p><p><a href="${root}api">${prose.apiGuide}</a> · <a href="${root}api/openapi.json">OpenAPI</a></p></footer>
</body>
</html>
`;
}
