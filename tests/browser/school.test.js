// Homework, from the teacher to the pupils and back, by fingers on a tablet.

import assert from "node:assert/strict";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { kept, pack, serve } from "./site.js";
import { DESKTOP, TABLET, visit } from "./visitor.js";

/** It would be markup on the page and a formula in a spreadsheet. */
const AWKWARD_NAME = "=<b>山田</b>";
const ONE_SUM = `# Math Ninja homework\nfacts = ["7 x 8"]\nanswerBy = "typing"\nquestions = 1\nupdateDuration = 120`;

async function giveName(pupil, name) {
  await pupil.page.fill("#name", name);
  await pupil.page.tap("#naming .first");
  await pupil.sees(`Hello, ${name}!`);
}

/** Types five answers on the pad, one too many for each sum that is `missed`, and returns the sums. */
async function play(pupil, missed) {
  await pupil.tap("Start");
  await pupil.tap("OK");
  const pad = new Map((await pupil.texts()).map((shown) => [shown.text, shown]));
  const sums = [];
  for (let question = 1; question <= 5; question++) {
    await pupil.sees(`question ${question} of 5`);
    const sum = (await pupil.sees(/^\d+ × \d+ = \?$/)).text.replace(" = ?", "");
    const [left, right] = sum.split(" × ").map(Number);
    for (const key of [...String(left * right + Number(sum === missed)), "OK"]) await pupil.tapAt(pad.get(key));
    if (sum === missed) {
      await pupil.sees(`${sum} = ${left * right}`);
      await pupil.tapUntil("Got it", "playing|finished");
    }
    sums.push(sum);
  }
  await pupil.titled("finished");
  return sums;
}

test("a teacher sets homework, two pupils hand it in, and the report makes the next", async (t) => {
  const { url } = await serve(t);
  const teacher = await visit(t, url, TABLET);
  for (const item of ["Math Ninja", "For teachers", "Set homework"]) await teacher.tap(item);
  // A dial further down shows a 7 too.
  await teacher.tapAt((await teacher.texts()).find(({ text }) => text === "7"));
  await teacher.tap("7 × 6");
  for (let step = 0; step < 3; step++) await teacher.tap("◀");
  await teacher.tap("Copy a link");
  await teacher.page.waitForSelector("#note");
  const link = await teacher.page.inputValue("#note-text");
  await teacher.page.close();

  const pupil = await visit(t, link, TABLET);
  await pupil.sees("The 7 times table");
  await pupil.tap("Who is playing?");
  await giveName(pupil, "Ada");
  const timesMissed = (await play(pupil, "7 × 6")).filter((sum) => sum === "7 × 6").length;
  assert.ok(timesMissed >= 1);
  await pupil.sees(new RegExp(`${5 - timesMissed} of 5 right$`));
  const file = await pupil.downloaded(() => pupil.tapUntil("Hand in", "handed in"));
  assert.match(file.name, /^Ada-\d{4}-\d\d-\d\d\.replay$/);

  await pupil.reload();
  for (const item of ["I am somebody else", "New name"]) await pupil.tap(item);
  await giveName(pupil, AWKWARD_NAME);
  await play(pupil);
  await pupil.tapUntil("Hand in", "handed in");
  await pupil.tap("Copy the code");
  await pupil.sees(/The code is copied/);
  const code = await pupil.page.evaluate(() => navigator.clipboard.readText());
  await pupil.page.close();

  const marker = await visit(t, url, TABLET);
  await marker.drop({ [file.name]: file.text, "again.replay": file.text, "cut.replay": file.text.slice(0, 300) });
  await marker.page.fill("#codes", `Here is my homework!\n${code}`);
  const report = marker.page.frameLocator("#report");
  await report.getByText("2 pupils, 2 games").waitFor();
  const words = await report.locator("body").innerText();
  for (const part of ["Ada", AWKWARD_NAME, "7 × 6", "1 hand-in came again", "cut.replay"]) {
    assert.ok(words.includes(part), `${part} in ${words}`);
  }
  const sheet = await marker.downloaded(() => marker.page.tap("#download-csv"));
  assert.ok(sheet.text.includes(`'${AWKWARD_NAME}`), sheet.text);

  await marker.page.tap("#next-homework");
  await marker.sees("2. Tricky facts: 7 × 6");
  const next = await marker.downloaded(() => marker.tap("Save a file"));
  assert.match(next.text, /tables = \[7\][^]*focus = \["7 × 6"\][^]*questions = 5/);
});

test("a file and a saved page open straight into homework, with the lab and the panel locked", async (t) => {
  const { url } = await serve(t);
  const teacher = await visit(t, url);
  for (const item of ["Math Ninja", "For teachers", "Set homework", "3", "4"]) await teacher.click(item);
  const file = await teacher.downloaded(() => teacher.click("Save a file"));
  const copy = await teacher.downloaded(() => teacher.click("Save a page"));
  const path = kept(t, copy);
  await teacher.drop({ [file.name]: file.text });
  await teacher.sees("The 3 and 4 times tables");
  await (await teacher.reload()).sees("The 3 and 4 times tables");
  await teacher.page.close();

  const pupil = await visit(t, pathToFileURL(path).href);
  await pupil.sees("The 3 and 4 times tables");
  await pupil.press("Tab");
  await pupil.drop({ "easy.toml": "tables = [1]" });
  await pupil.page.getByText("it takes no other file").waitFor();
  assert.doesNotMatch(await pupil.page.title(), /lab/);
  assert.ok(await pupil.page.isHidden("#panel"));
});

test("a cut link to homework tells a child to ask the teacher, and shows no tuning", async (t) => {
  const pupil = await visit(t, `${(await serve(t)).url}#homework=${pack(ONE_SUM).slice(0, -30)}`);
  await pupil.page.getByText("Ask your teacher to send it again").waitFor();
  assert.ok(await pupil.page.isHidden("#panel"));
});

test("by keys, with no clipboard, the code is shown to be copied by hand", async (t) => {
  const refuse = () => Object.defineProperty(navigator, "clipboard", { value: undefined });
  const pupil = await visit(t, `${(await serve(t)).url}#homework=${pack(ONE_SUM)}`, DESKTOP, refuse);
  await pupil.press("Enter", "Enter");
  await pupil.page.getByText("the name is empty").waitFor();
  // Each of these letters steers a menu or mutes the game.
  await pupil.page.keyboard.type("Sam Ward\n");
  await pupil.sees("Hello, Sam Ward!");
  await pupil.press("Enter", "Enter");
  await pupil.sees("7 × 8 = ?");
  await pupil.press("5", "6", "Enter");
  // The result takes no press in its first moments.
  await pupil.titled("finished");
  await pupil.until("the hand-in", async () => {
    await pupil.press("Enter");
    return (await pupil.page.title()).includes("handed in");
  });
  await pupil.click("Copy the code");
  await pupil.page.waitForSelector("#note");
  assert.match(await pupil.page.inputValue("#note-text"), /^Sam Ward: RUNNER\[.+\]$/);
});
