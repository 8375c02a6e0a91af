/** The text that stands in the HTML. English gives the shape, so a missing translation is a type error. */
export type Prose = typeof englishProse;

export const englishProse = {
  question: "Where does the smallest disk go first?",
  description:
    "Watch, play and check the shortest Tower of Hanoi solution for up to 1,000 disks, and see why it opens as it does.",
  disks: "Disks",
  solve: "Solve",
  diskRange: "A whole number from 0 to 1000",
  places: "Other puzzles",
  surprise: "Surprise me",
  plainTower: "Plain tower",
  earlierWork: "Earlier work",
  forget: "Forget all earlier work",
  pegs: "Pegs",
  rule: "Rule",
  from: "Start",
  to: "Goal",
  placesHelp: "Start and Goal take a peg, such as A or 0, or one peg for each disk, largest first: 011.",
  noScript: (limit: number): string =>
    `Without JavaScript, Solve shows the first ${limit} moves as text, and this page keeps showing three disks.`,
  challenge: "Your turn: bring every disk to its goal.",
  board: "Board",
  tools: "Things to do",
  modes: { watch: "Watch", play: "Play", check: "Check", download: "Download" },
  fullPage: "Full page",

  map: "Map",
  figures: "Map and counter",
  wholeMap: "Show the whole map",
  legend: { way: "shortest way", trail: "your trail", here: "now", goal: "goal" },

  start: "Go to the start",
  back: "Step back",
  forward: "Step forward",
  end: "Go to the end",
  speed: "Speed",
  perSecond: (moves: number): string => `${moves} / s`,
  scrub: "Place in the solution",
  step: "Step",
  moveList: "Moves around this step",

  undo: "Undo",
  redo: "Redo",
  restart: "Start again",
  hint: "Hint",
  copyMoves: "Copy my moves",
  copyGame: "Copy link",
  myMoves: "My moves",
  playHelp:
    "Tap two pegs, or drag a disk. On a keyboard, press a peg’s letter or number, or use Tab and Enter. Escape puts a disk back.",

  list: "Your moves for this puzzle",
  grade: "Check moves",
  checking: "Checking",
  pegBase: "Peg numbers",
  diskBase: "Disk numbers",
  automatic: "Detect",
  countFrom: (base: number): string => `From ${base}`,
  pegNames: "Peg names",
  pegNamesExample: "oak, ash, elm",
  notation: "Notation",
  whichAnswer: "Answer",
  answers: { "": "Marked, or else the last list", marked: "Only a marked one" },
  anyGoal: "A tower on any other peg will do",
  openFile: "Open files",
  whichList: "Which list to check",
  usePuzzle: "Use that puzzle",
  keepPuzzle: "Keep this puzzle",
  markedText: "The text, as it was read",
  moveOnBoard: "Choose a move, here or in the text",
  toRow: "Close, and go back to the table",
  removeRow: "Remove from the table",
  show: "Show",
  filters: { all: "All files", attention: "In doubt, or not graded", unsolved: "Not solved" },
  followForm: "Grade on the puzzle above",
  noMatches: "No file fits this choice.",
  encoding: "Read the files that are not UTF-8 as",
  retry: "Try again",
  classNotStored: "Your browser could not store this table, so a reload or a change of language will lose it.",
  classHeads: ["File", "Verdict", "Moves", "Remarks"],
  saveCsv: "Save as CSV",
  closeClass: "Close the table",
  listHelp:
    "Lines such as <code>A C</code> or <code>Move disk 1 from A to C</code>, a program’s output, a list such as <code>[[1,0,2],[2,0,1]]</code>, a CSV table, or a language model’s whole answer.",
  classHelp: "For a class, drop many files or a folder on this page. All is checked here, in your browser.",

  formats: {
    trace: "The pegs after each move",
    ndjson: "One JSON object a line",
    json: "One JSON array",
    csv: "Step, disk, from, to",
    judge: "The count, then pegs from 1, as contest judges ask",
  },
  saving: "Writing the file",
  cancel: "Cancel",
  nextPart: "Save the next part",
  saveAgain: "Write this file again",
  savePicture: "Save the board as a picture (SVG)",
  terminal: "From a terminal",
  commandHelp: "The package’s command writes the whole solution, however long:",
  links: { link: "Link to this moment", homework: "Homework, with no help", embed: "Embed in your page" },
  copy: "Copy",

  counting: `<h2>Why it works</h2>
<p>A tower of <var>n</var> disks must travel from the left peg to the right. Disks move one at a time, and a larger one never rests on a smaller one.</p>
<h3>How many moves?</h3>
<p>Think of the largest disk. It can cross to the right only when nothing lies on it and nothing is in its way, so the other <var>n</var> − 1 disks must all be waiting in the middle. Once it has crossed, they must come back on top of it.</p>
<p>That is the same puzzle twice, one disk smaller, with a single move between. None of the three parts can be left out, so the fewest moves <var>a</var>(<var>n</var>) obey</p>
<p class="equation"><span><var>a</var>(0) = 0,</span> <span><var>a</var>(<var>n</var>) = 2<var>a</var>(<var>n</var> − 1) + 1.</span></p>
<p>Add 1 to both sides, and <var>a</var>(<var>n</var>) + 1 turns out to double with every disk. It starts at 1, so</p>
<p class="equation"><span><var>a</var>(<var>n</var>) = 2<sup><var>n</var></sup> − 1.</span></p>`,
  pattern: `<h3>A pattern in the first move</h3>
<p>Only the smallest disk is free at the start, and it has two pegs to choose from. Solve a few towers and note its choice.</p>`,
  tableHeads: ["Disks", "Moves", "First move", "To the"],
  sides: ["left", "middle", "right"],
  swapping: `<p><strong>Odd towers open to the right, and even towers to the middle.</strong> To see why, follow the puzzle down through its smaller selves.</p>`,
  classicOnly: "This figure shows a whole tower on three pegs under the classic rule, which is not the puzzle above.",
  task: "Task",
  proof: `<h3>The proof, by induction</h3>
<p>Call the three pegs the start, the goal and the spare. We claim that, whichever peg has which role, the shortest solution opens on the goal when <var>n</var> is odd, and on the spare when <var>n</var> is even.</p>
<p><strong>One disk.</strong> It goes straight to the goal, and 1 is odd.</p>
<p><strong>One more disk.</strong> Suppose the claim holds for <var>n</var> disks. A tower of <var>n</var> + 1 begins by sending its top <var>n</var> disks to the spare, so its first move is theirs. But their goal is its spare, and their spare is its goal.</p>
<ul><li>If <var>n</var> is odd, they open on their goal. So the even tower of <var>n</var> + 1 opens on its spare.</li>
<li>If <var>n</var> is even, they open on their spare. So the odd tower of <var>n</var> + 1 opens on its goal.</li></ul>
<p>The claim therefore holds for every <var>n</var>. With the goal on the right, the spare is the middle, and the last digit of <var>n</var> is all it takes to name the first move. ∎</p>`,
  mapping: `<h3>A map of every position</h3>
<p>Draw a point for each position, and a line for each move. One disk makes a triangle. Add a larger disk, and while it rests on a peg the smaller ones can do all that they did before: so the map is three copies of the last, one for each peg. Just three lines join the copies, and they are the largest disk’s moves.</p>`,
  mapCaption: "The 27 positions of three disks. The whole towers are the corners, and the shortest way is a side.",
  mapped: `<p>With more disks the map becomes Sierpiński’s triangle. A side doubles with each disk, as the number of moves does. If disks may move only between neighbours, a single path is left, and it winds through all 3<sup><var>n</var></sup> positions.</p>`,
  seeMap: "Show the map by the board",
  binary: `<h3>The solution counts in binary</h3>
<p>Number the steps in binary, and give each disk a digit: the last for the smallest. At every step exactly one digit goes up, and its disk is the one that moves.</p>`,
  counterHeads: ["Step", "In binary", "Disk that moves"],
  counted: `<p>Counting has the puzzle’s own shape. To count through <var>n</var> digits, count through the lower <var>n</var> − 1, raise the top digit once, and count through the lower ones again. Between neighbours the largest disk needs two moves, with the smaller tower crossing three times, so that solution counts in ternary.</p>`,
  seeCounter: "Show the counter by the board",
  credit: (url: string): string =>
    `The question and its answer come from <a href="${url}">an article by nnabeyang</a>, in Japanese.`,
  apiGuide: "API guide",
};
