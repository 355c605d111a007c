// Opens a report in headless Chromium. CHROMIUM names the browser if it is not `chromium` on the PATH,
// and KZDEM the program if it is not the one that `cargo build` makes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "kzdem-"));
const program = process.env.KZDEM ?? fileURLToPath(new URL("../../target/debug/kzdem", import.meta.url));
const kzdem = (...args) => execFileSync(program, args, { encoding: "utf8" });
const simulate = (scene) => (kzdem("simulate", scene, "-o", join(folder, `${scene}.dem`)), join(folder, `${scene}.dem`));
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

async function inReport(demos, options, use) {
  const file = join(folder, "report.html");
  kzdem("report", ...demos, "-o", file);
  const page = await browser.newPage(options);
  const [problems, url] = [[], pathToFileURL(file).href];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url);
  await use(page, (name) => page.locator(`#values dt:text-is("${name}") + dd`).textContent());
  assert.deepEqual(problems, []);
}

const shown = async (page) => (await page.textContent("#shown")).match(/[\d.]+/g).map(Number);
const surf = simulate("surf");
const contact = JSON.parse(kzdem(surf, "--json")).contacts[2];

test("a click on a contact zooms to it and shows its frame and its advice", () =>
  inReport([surf], {}, async (page, value) => {
    await page.click("#contacts tbody tr:nth-child(3) td:nth-child(2)");
    const [from, to] = await shown(page);
    assert.ok(from < contact.start_s && to > contact.start_s + contact.duration_s && to - from < 1.5 * contact.duration_s);
    assert.deepEqual([await value("frame"), await value("contact")], [`${contact.first_frame}`, "3"]);
    assert.match(await page.innerText("section.contact:visible"), /#3 Slide[^]*Optimum: [\d.]+ u\/s[^]*frames \d+-\d+: turn/);
  }));

test("pointing reads a frame, and a drag zooms every timeline", () =>
  inReport([surf], {}, async (page, value) => {
    const over = (at) => page.locator(".u-over").nth(at);
    const middle = async (at) => (await over(at).hover(), Number(await value("time_s")));
    const [, end] = await shown(page);
    assert.ok(Math.abs((await middle(0)) - end / 2) < 0.02);
    const { width } = await over(0).boundingBox();
    await over(0).dragTo(over(0), { sourcePosition: { x: width / 2, y: 20 }, targetPosition: { x: 0.9 * width, y: 20 } });
    assert.ok(Math.abs((await middle(4)) - 0.7 * end) < 0.03);
  }));

test("the keyboard alone sorts, opens a contact and steps through frames", () =>
  inReport([surf], {}, async (page, value) => {
    await page.press('#contacts th:has-text("Lost") button', "Enter");
    const lost = (await page.locator("#contacts td:nth-child(9)").allTextContents()).map(Number);
    assert.ok(lost.length === 4 && lost[0] > lost[3]);
    assert.deepEqual(lost, lost.toSorted((a, b) => b - a));
    await page.press('a[href="#contact-3"]', "Enter");
    for (const key of ["ArrowRight", "Shift+ArrowRight", "0"]) await page.keyboard.press(key);
    assert.deepEqual([await value("frame"), (await shown(page))[0]], [`${contact.first_frame + 11}`, 0]);
  }));

test("a race fits a phone, where a tap opens a contact", () =>
  inReport(["slow_run", "run"].map(simulate), { viewport: { width: 375, height: 700 }, hasTouch: true, colorScheme: "dark" }, async (page, value) => {
    assert.match(await page.innerText("main"), /Run: 12\.30 s[^]*4\.18 s behind[^]*Costliest sections[^]*Jumps[^]*Slide LJ/);
    await page.tap("#contacts tbody tr a");
    assert.equal(await value("surface"), "slope");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  }));

test("a demo with no contacts still has its timelines", () =>
  inReport([simulate("longjump")], {}, async (page) => {
    assert.match(await page.innerText("main"), /No contacts/);
    assert.equal(await page.locator("#plots canvas").count(), 5);
  }));
