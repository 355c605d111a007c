// The page's words fit and are the page's own, the focus stays, and the oldest browsers are served.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { after, before, describe, test } from "node:test";
import { inProject } from "../tools/bundle.js";
import { folder, kzdem, launch, PAGE, simulate, SIZES, Visit } from "./harness.js";

/** The texts that are cut short, or that leave the screen. A file's name may be. @param {Visit} visit */
const cutTexts = (visit) =>
  visit.page.$$eval("#viewer *", (all) => {
    const isCut = (/** @type {Element} */ element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (!hasText || width === 0 || element.closest(".file, select, .tabs, .table, .tags")) return false;
      const hides = getComputedStyle(element).overflowX !== "visible";
      return left < 0 || right > innerWidth || (hides && element.scrollWidth > element.clientWidth);
    };
    return all.filter(isCut).map((element) => element.textContent);
  });

/** @param {Visit} visit */
const focused = (visit) => visit.page.evaluate(() => document.activeElement?.localName);

describe("without WebGL", () => {
  /** @type {import("./harness.js").Browser} */
  let browser;
  before(async () => void (browser = await launch("chromium", false)));
  after(() => browser.close());
  /** @param {string} name @param {(visit: Visit) => Promise<void>} use */
  const onPage = (name, use) => test(name, () => Visit.to(browser, PAGE, SIZES.desktop, use));

  onPage("no view cuts a label or names a flag, in any language or size", async (visit) => {
    const { page } = visit;
    // A name with a time, and tries with no map, each have a flag to offer in a terminal.
    const timed = join(folder, "kz_stage_me_0020.23.dem");
    copyFileSync(simulate("habits"), timed);
    await visit.choose(timed, simulate("slow_run"), simulate("run"));
    await visit.text(".files", /All demos \(3\)/);
    const tries = `demo=kz_stage_me_0020.23.dem`;
    const views = [tries, `${tries}&part=jump-1`, `${tries}&view=practice`, "demo=slow_run.dem"];
    views.push("demo=slow_run.dem&view=race", `${tries}&view=details`, "view=demos", "demo=gone.dem", "");
    for (const view of views) {
      await page.evaluate((view) => void (location.hash = view), view);
      for (const language of ["en", "ru", "zh"]) {
        await page.select("#language", language);
        await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
        await page.waitForFunction(() => !document.querySelector(".waiting, .searching, .progress"));
        assert.doesNotMatch(await visit.text("main"), /--[a-z]|`kzdem/);
        for (const width of [1280, 390]) {
          await page.setViewport({ width, height: 800 });
          await page.evaluate(
            () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
          );
          assert.deepEqual(await cutTexts(visit), [], `#${view} in ${language} at ${width} px`);
          await visit.assertFits();
        }
      }
    }
  });

  onPage("the title of each timeline fits a phone", async (visit) => {
    await visit.page.setViewport({ width: 390, height: 800 });
    await visit.choose(simulate("slide_lj"));
    await visit.page.waitForSelector(".timelines option:nth-child(3)");
    for (const language of ["en", "ru", "zh"]) {
      await visit.page.select("#language", language);
      const over = await visit.page.$eval(".timelines select", (select) => {
        const cut = select.clientWidth;
        select.style.cssText = "position: fixed; width: max-content; max-width: none";
        const whole = select.clientWidth;
        select.style.cssText = "";
        return whole - cut;
      });
      assert.ok(over <= 0, `in ${language} one is ${over} px too wide`);
    }
  });

  onPage("Help has the words that a result uses", async (visit) => {
    await visit.click(".top > button:last-of-type");
    await visit.text("dialog");
    const terms = await visit.page.$$eval("dialog dt", (all) =>
      all.flatMap((one) => one.innerText.split(", ")),
    );
    for (const term of [
      "Within reach",
      "Perfect input",
      "Prestrafe",
      "dV",
      "Vertical gain",
      "LJ",
      "DCJ",
      "WJ",
    ]) {
      assert.ok(terms.includes(term), term);
    }
  });

  onPage("a wrong time in the name is said beside the result", async (visit) => {
    const misnamed = join(folder, "kz_stage_me_0007.50.dem");
    copyFileSync(simulate("slow_run"), misnamed);
    await visit.choose(misnamed);
    await visit.text(".lead .warning", /name says 7\.50 s, but the run in it took 12\.30 s/);
  });

  onPage("Details, which searches for no tip, does not say that there is none", async (visit) => {
    await visit.choose(simulate("early_duck"));
    await visit.click('a[href*="view=details"]');
    assert.doesNotMatch(await visit.text("main", /Best jump: \d/), /No simple change/);
  });

  onPage("the focus returns from a menu and a dialog, and outlives a notice", async (visit) => {
    const { keyboard } = visit.page;
    await visit.choose(simulate("wallrun"), inProject("README.md"));
    await visit.click(".menu summary");
    await keyboard.press("Tab");
    await keyboard.press("Escape");
    assert.equal(await focused(visit), "summary");
    await visit.saved("[data-file=jumps]");
    assert.equal(await focused(visit), "summary");

    await visit.click(".top > button:last-of-type");
    await visit.text("dialog");
    await keyboard.press("Escape");
    await visit.page.waitForSelector("dialog", { hidden: true });
    assert.equal(await focused(visit), "button");
    await visit.click(".failures button");
    await visit.page.waitForSelector("main:focus");
  });

  onPage("a browser that cannot copy a picture is offered only to save it", async (visit) => {
    await visit.page.evaluate(() => void Reflect.deleteProperty(window, "ClipboardItem"));
    await visit.choose(simulate("wallrun"));
    await visit.page.waitForSelector('[aria-label^="Save the picture"]');
    assert.equal(await visit.page.$('[aria-label^="Copy"]'), null);
  });

  test("the index filters its rows with no selector that Firefox 115 lacks", async () => {
    const [demos, reports] = ["demos", "reports"].map((name) => join(folder, name));
    mkdirSync(demos);
    for (const name of ["a.dem", "b.dem", "kz_stage_me_0001.00.dem"])
      copyFileSync(simulate("wallrun"), join(demos, name));
    kzdem("report", demos, "-o", `${reports}/`);
    const index = join(reports, "index.html");
    for (const file of [index, inProject("crates/viewer/assets/viewer.min.css")]) {
      assert.doesNotMatch(readFileSync(file, "utf8"), /:has\(/);
    }
    const page = await browser.newPage();
    await page.goto(pathToFileURL(index).href);
    const rows = () => page.$$eval("tbody", (all) => all.filter((row) => row.clientHeight > 0).length);
    assert.equal(await rows(), 3);
    await page.click("label");
    assert.equal(await rows(), 1);
  });
});
