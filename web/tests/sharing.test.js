// What leaves the page: cards, animations, reports and paper.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { folder, kzdem, launch, mapOf, PAGE, simulate, SIZES, Visit } from "./harness.js";

/** Notes the text of each SVG that the page turns into a picture from now on. @param {Visit} visit */
async function drawn(visit) {
  const svgs = await visit.page.evaluateHandle(() => {
    const [create, svgs] = [URL.createObjectURL, /** @type {Blob[]} */ ([])];
    URL.createObjectURL = (blob) => (
      blob instanceof Blob && blob.type.includes("svg") && svgs.push(blob),
      create(blob)
    );
    return svgs;
  });
  return () =>
    svgs.evaluate(async (svgs) => {
      const svg = new DOMParser().parseFromString(String(await svgs.at(-1)?.text()), "image/svg+xml");
      return [...svg.querySelectorAll("text")].map((text) => text.textContent?.trim()).join("\n");
    });
}

/** Saves with the first button under Save, and gives the card's name and its text. @param {Visit} visit */
async function firstCard(visit) {
  const text = await drawn(visit);
  const { name, bytes } = await visit.saved(".menu div > :first-child [data-file=card]");
  assert.deepEqual([String(bytes.subarray(1, 4)), bytes.readUInt32BE(16)], ["PNG", 1200]);
  return { name, text: await text() };
}

/** Asserts that `text` has each large figure of the view, with the same digits. @param {Visit} visit */
async function assertHasFigures(visit, /** @type {string} */ text) {
  const figures = await visit.page.$$eval(".lead .figures-row b", (all) => all.map((one) => one.textContent));
  assert.ok(figures.length > 1);
  const numbers = text.match(/[+-]?\d+\.\d+/g);
  for (const figure of figures) assert.ok(numbers?.includes(String(figure)), `${figure} is not in ${text}`);
}

describe("without WebGL", () => {
  /** @type {import("./harness.js").Browser} */
  let browser;
  before(async () => void (browser = await launch("chromium", false)));
  after(() => browser.close());
  /** @param {string} name @param {(visit: Visit) => Promise<void>} use */
  const onPage = (name, use) => test(name, () => Visit.to(browser, PAGE, SIZES.desktop, use));
  /** @param {Visit} visit @param {(report: Visit) => Promise<void>} use */
  const inSavedReport = async (visit, use) => {
    const report = join(folder, "saved.html");
    writeFileSync(report, (await visit.saved("[data-file=report]")).bytes);
    await Visit.to(browser, report, SIZES.desktop, use);
  };

  onPage(
    "a jump's card is first under Save and has the page's digits, and its GIF follows the zoom",
    async (visit) => {
      await visit.choose(simulate("early_duck"));
      await visit.click(".entries a");
      await visit.text("h1", /^Jump/);
      await visit.text(".gap");
      const { name, text } = await firstCard(visit);
      assert.equal(name, "early_duck-jump-1-card.png");
      await assertHasFigures(visit, text);

      const whole = String(await visit.zoom());
      for (let times = 0; times < 12; times++) await visit.page.keyboard.press("+");
      const [first, last] = await visit.zoom();
      assert.notEqual(String([first, last]), whole);
      const theirs = join(folder, "zoom.gif");
      kzdem("chart", simulate("early_duck"), "--frames", `${first}-${last}`, "-o", theirs);
      const pictures = (/** @type {Buffer} */ gif) => gif.toString("hex").split("0021f904").length;
      assert.equal(pictures((await visit.saved("[data-file=gif]")).bytes), pictures(readFileSync(theirs)));
    },
  );

  onPage("a run's card has its three times", async (visit) => {
    await visit.choose(simulate("run"), mapOf("run"));
    await visit.text(".figures-row", /Perfect input\s+\d/);
    const { name, text } = await firstCard(visit);
    assert.equal(name, "run-run-card.png");
    await assertHasFigures(visit, text);
  });

  onPage("a session's card has its mean, and a report keeps the demos that were pooled", async (visit) => {
    const copy = join(folder, "day 2.dem");
    copyFileSync(simulate("lj_practice"), copy);
    await visit.choose(simulate("lj_practice"), copy);
    await visit.text(".files", /All demos \(2\)/);
    await visit.click('a[href*="view=practice"]');
    await visit.click(".choice input");
    const [, mean] = /** @type {string[]} */ (
      /16 jumps, ([\d.]+)/.exec(await visit.text("main", /16 jumps/))
    );
    assert.match((await firstCard(visit)).text, new RegExp(`^${mean}$[^]*16 jumps`, "m"));
    await inSavedReport(visit, async (report) => {
      await report.text("main", /16 jumps/);
      assert.equal(await report.page.$('a[href*="view=race"]'), null);
    });
  });

  onPage(
    "a report opens on a hop that is not notable, with its aim, its frame and its charts in each language",
    async (visit) => {
      const demo = simulate("course");
      const hop = JSON.parse(kzdem(demo, "--json")).jumps.find(
        (/** @type {any} */ jump) => jump.type === "bj" && !jump.invalid,
      );
      await visit.choose(demo);
      await visit.text(".figures-row");
      assert.equal(await visit.page.$(`.entries a[href$="jump-${hop.id}"]`), null);
      await visit.page.evaluate((id) => void (location.hash += `&part=jump-${id}&objective=speed`), hop.id);
      await visit.page.waitForSelector("figure img");
      const bars = await visit.text(".ladder");
      await visit.page.keyboard.press("ArrowRight");
      await visit.page.waitForFunction(() => location.hash.includes("at="));
      const [lead, frame] = [await visit.text(".lead"), await visit.frame()];
      await inSavedReport(visit, async (report) => {
        assert.equal(await report.text(".ladder"), bars);
        assert.equal(await report.text(".lead"), lead);
        assert.equal(await report.frame(), frame);
        await report.page.waitForSelector("figure img");
        const chart = await drawn(report);
        await report.page.select("#language", "ru");
        await report.text("h1", /^Прыжок/);
        await report.click('[aria-label="Тёмная тема"]');
        assert.match((await firstCard(report)).text, /стрейф/);
        await report.click(".picture img");
        assert.doesNotMatch(await chart(), /strafe/);
      });
    },
  );

  onPage("a report keeps the race after the sender has left it", async (visit) => {
    await visit.choose(simulate("slow_run"), simulate("run"));
    await visit.text(".files", /All demos \(2\)/);
    await visit.click('a[href*="view=race"]');
    await visit.text("main", /4\.18/);
    await visit.click('a[href*="view=details"]');
    await visit.text("[aria-current=page]", /Details/);
    await inSavedReport(visit, async (report) => {
      await report.text("[aria-current=page]", /Details/);
      await report.click('a[href*="view=race"]');
      await report.text("main", /4\.18/);
    });
  });
});

test("a dark page prints its replay light, and not black", async () => {
  const browser = await launch("chromium");
  await Visit.to(browser, PAGE, { width: 800, height: 600 }, async (visit) => {
    const { page } = visit;
    await visit.click('[aria-label="Dark theme"]');
    await visit.choose(simulate("wallrun"));
    await page.waitForSelector("[data-scenery]");
    await visit.text("[data-value=speed]", /\d/);
    const printed = await page.evaluateHandle(() => ({
      /** @type {Promise<number[]>} */
      greens: new Promise((resolve) =>
        addEventListener("beforeprint", () => {
          const still = /** @type {HTMLCanvasElement} */ (document.querySelector(".printed"));
          const { data } = /** @type {any} */ (still.getContext("2d")).getImageData(
            0,
            0,
            still.width,
            still.height,
          );
          resolve([...data].filter((_, at) => at % 400 === 1));
        }),
      ),
    }));
    await page.pdf();
    const greens = await printed.evaluate(({ greens }) => greens);
    assert.ok(greens.reduce((sum, green) => sum + green) / greens.length > 150);
    assert.ok(new Set(greens).size > 10, "it shows only the sky");
    assert.equal(await page.$("html:not([data-theme=dark]), .printed"), null);
  }).finally(() => browser.close());
});
