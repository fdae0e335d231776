// Finds the names of cells and houses in a sentence, and lights them on a board when pointed at.

const NINE = "123456789";
const LIST = String.raw`[1-9a-i]\b(?:(?:, | and | or )[1-9a-i]\b)*`;
const CHINESE_LIST = "[1-9a-i](?:、[1-9a-i])*";

/** @typedef {[pattern: string, areas: (name: string) => string[]]} Form */

/**
 * The ways to write a name. An area is the part of the grid that it means, as CSS has it.
 * @type {Form[]}
 */
const FORMS = [
  [String.raw`\br[1-9]+c[1-9]+\b`, cells],
  [String.raw`\b[Rr]ows ${LIST}|\b[Rr]ow [1-9]\b|第 ${CHINESE_LIST} 行`, each(row)],
  [
    String.raw`\b[Cc]olumns ${LIST}|\b[Cc]olumn [1-9a-i]\b|(?:第 )?${CHINESE_LIST} 列`,
    each(column),
  ],
  [String.raw`\b[Bb]oxes ${LIST}|\b[Bb]ox [1-9]\b|第 ${CHINESE_LIST} [宫宮]`, each(box)],
  [String.raw`橫列 r?[1-9](?:、r?[1-9]\b)*`, each(row)],
  [String.raw`直行 (?:c[1-9](?:、c[1-9]\b)*|${CHINESE_LIST})`, each(column)],
];

/** @type {Form} */
const CHESS_CELL = [
  String.raw`\b[a-i][1-9]\b`,
  (name) => [`${name[1]} / ${ordinal(name.charAt(0))}`],
];

/** @param {string} symbol A digit, or a column's letter. */
function ordinal(symbol) {
  return NINE.includes(symbol) ? Number(symbol) : "abcdefghi".indexOf(symbol) + 1;
}

/** @param {string} name Such as r4c7 or r2c13. */
function cells(name) {
  const [rows = "", columns = ""] = name.slice(1).split("c");
  return [...rows].flatMap((row) => [...columns].map((column) => `${row} / ${column}`));
}

/** @param {(number: number) => string} area */
function each(area) {
  /** @param {string} name */
  return (name) => (name.match(/[1-9]|\b[a-i]\b/g) ?? []).map((symbol) => area(ordinal(symbol)));
}

/** @param {number} number */
function row(number) {
  return `${number} / 1 / span 1 / span 9`;
}

/** @param {number} number */
function column(number) {
  return `1 / ${number} / span 9 / span 1`;
}

/** @param {number} number */
function box(number) {
  return `${number - ((number - 1) % 3)} / ${((number - 1) % 3) * 3 + 1} / span 3 / span 3`;
}

/**
 * Wraps each name in the element's text.
 * @param {Element} element
 */
export function markNames(element) {
  const forms =
    document.documentElement.dataset.notation === "chess" ? [...FORMS, CHESS_CELL] : FORMS;
  const anyName = new RegExp(forms.map(([pattern]) => `(${pattern})`).join("|"), "g");
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    for (const match of [...text.data.matchAll(anyName)].reverse()) {
      const form = forms.find((_, index) => match[index + 1]);
      const name = text.splitText(match.index);
      name.splitText(match[0].length);
      const span = document.createElement("span");
      span.dataset.cells = form?.[1](match[0]).join(",");
      name.replaceWith(span);
      span.append(name);
    }
  }
}

/**
 * From now on, pointing at a marked name within `words` lights its cells in `frame`.
 * @param {HTMLElement} words
 * @param {Element} frame
 */
export function lightNames(words, frame) {
  const lamps = frame.appendChild(document.createElement("div"));
  lamps.className = "lamps";
  words.addEventListener("pointerover", ({ target }) => {
    const areas = target instanceof HTMLElement ? target.dataset.cells?.split(",") : undefined;
    lamps.replaceChildren();
    for (const area of areas ?? []) {
      lamps.appendChild(document.createElement("div")).style.gridArea = area;
    }
  });
  // A finger leaves as soon as it lifts, so its light stays until the next touch.
  words.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") lamps.replaceChildren();
  });
  document.addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof HTMLElement && target.dataset.cells)) lamps.replaceChildren();
  });
}
