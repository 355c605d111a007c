// The page and a report, opened as files and used as a player would.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { inProject } from "../tools/bundle.js";
import { folder, kzdem, launch, mapOf, PAGE, simulate, SIZES, Visit } from "./harness.js";

// A plain jump, since its search is the quickest.
const DEMO = simulate("early_duck");
const [jump] = JSON.parse(kzdem("compare", DEMO, "--json")).jumps;
const near = (/** @type {number} */ value, /** @type {number} */ wanted, /** @type {number} */ tolerance) =>
  assert.ok(Math.abs(value - wanted) <= tolerance, `${value} is not ${wanted} ± ${tolerance}`);

/** The answer, then the jump in full, with what is held kept through Reload and Back. @param {Visit} visit */
async function goThroughJump(visit) {
  const { page } = visit;
  near(parseFloat(await visit.text(".figures-row b")), jump.player, 0.1);
  near(parseFloat(await visit.text(".gap b")), jump.lines.human.value - jump.player, 0.15);
  await visit.text(".tips .text", /\(\+\d/);
  await visit.assertFits();

  await visit.click(".entries a");
  await visit.text(".rest", /What was possible[^]*Within reach[^]*Strafes of jump/);
  await page.waitForFunction(() => document.querySelector("figure img")?.clientHeight);
  await visit.assertFits();
  const along = await visit.timelines();
  const [first, last] = await visit.zoom();
  await page.mouse.click(...along(0.25));
  await page.mouse.move(...along(0.9));
  const held = await visit.frame();
  near(held, first + (last - first) / 4, 2);
  await page.keyboard.press("ArrowRight");
  await visit.text("[data-value=frame]", new RegExp(`^${held + 1}$`));
  const isBeside = await page.$eval(".readout", (readout) => readout.getBoundingClientRect().top > 0);
  assert.ok(isBeside, "the frame's values are out of view");
  return held + 1;
}

for (const name of ["chromium", "firefox"]) {
  describe(name, () => {
    /** @type {import("./harness.js").Browser} */
    let browser;
    before(async () => void (browser = await launch(name)));
    after(() => browser.close());

    for (const [device, size] of Object.entries(SIZES)) {
      test(`on a ${device}, a demo opens on its answer, and Reload and Back keep the place`, () =>
        Visit.to(browser, PAGE, size, async (visit) => {
          const { page } = visit;
          await visit.assertFits();
          await visit.choose(DEMO);
          const held = await goThroughJump(visit);
          await page.waitForFunction(() => document.documentElement.dataset.kept);
          await new Promise((resolve) => setTimeout(resolve, 400));
          await page.reload();
          await visit.text("h1", /^Jump/);
          await visit.text("[data-value=frame]", new RegExp(`^${held}$`));

          await visit.click(".tips button");
          await visit.text(".caption");
          await page.waitForFunction(
            (held) => Number(document.querySelector("[data-value=frame]")?.textContent) !== held,
            {},
            held,
          );
          await page.evaluate(() => history.back());
          await visit.text(".lead", /One thing to change/);
          await page.select("#language", "ru");
          await visit.text(".tips .text", /[а-я]{4}/);
          await page.select("#language", "zh");
          await visit.text(".figures-row", /最佳跳跃/);
          await visit.assertFits();
        }));
    }

    test("a report is the same viewer, with its answers inside", async () => {
      const report = join(folder, "jump.html");
      kzdem("report", DEMO, "-o", report);
      await Visit.to(browser, report, SIZES.phone, async (visit) => {
        await goThroughJump(visit);
        await visit.page.select("#language", "ru");
        await visit.text("h1", /^Прыжок/);
      });
    });
  });
}

test("the replay draws the path's surfaces, and the map once that is dropped", async () => {
  const browser = await launch("chromium");
  await Visit.to(browser, PAGE, { width: 1000, height: 700 }, async (visit) => {
    const picture = async () => (await visit.saved(".viewport [aria-label^=Save]")).bytes;
    await visit.drop(simulate("longjump"));
    await visit.page.waitForSelector("[data-scenery=revealed]");
    await visit.text(".gap");
    const revealed = await picture();
    await visit.drop(mapOf("longjump"));
    await visit.page.waitForSelector("[data-scenery=map]");
    await visit.text(".gap");
    const mapped = await picture();
    await visit.click(".segments button:nth-child(3)");
    const pictures = [revealed, mapped, await picture()];
    assert.ok(pictures.every((png) => png.subarray(1, 4).toString() === "PNG"));
    assert.equal(new Set(pictures.map(String)).size, 3);
  }).finally(() => browser.close());
});

describe("without WebGL", () => {
  /** @type {import("./harness.js").Browser} */
  let browser;
  before(async () => void (browser = await launch("chromium", false)));
  after(() => browser.close());
  /** @param {string} name @param {(visit: Visit) => Promise<void>} use */
  const onPage = (name, use, size = SIZES.desktop) => test(name, () => Visit.to(browser, PAGE, size, use));

  onPage("the example opens with one click, in its map", async (visit) => {
    const [{ distance }] = JSON.parse(kzdem(inProject("fixtures/slide_lj.zip"), "--json")).jumps;
    await visit.click("#try");
    near(parseFloat(await visit.text(".figures-row b")), distance.value, 0.06);
    assert.doesNotMatch(await visit.text(".rest"), /Add .*\.bsp/);
  });

  onPage("a drag that ends outside the timelines zooms to where it ended", async (visit) => {
    const { mouse } = visit.page;
    await visit.choose(simulate("corridor"));
    await visit.text(".instead", /no WebGL/);
    const along = await visit.timelines();
    const [first, last] = await visit.zoom();
    await mouse.move(...along(0.2));
    await mouse.down();
    await mouse.move(along(0.5)[0], 20, { steps: 3 });
    await mouse.up();
    const zoom = await visit.zoom();
    near(zoom[0], first + 0.2 * (last - first), 2);
    near(zoom[1], first + 0.5 * (last - first), 2);
    await visit.page.keyboard.press("0");
    assert.deepEqual(await visit.zoom(), [first, last]);
  });

  onPage(
    "two fingers zoom",
    async (visit) => {
      await visit.choose(simulate("corridor"));
      // The answers push the timelines down as they come.
      await visit.text(".gap");
      const along = await visit.timelines();
      const [first, last] = await visit.zoom();
      const { touchscreen } = visit.page;
      const fingers = [
        await touchscreen.touchStart(...along(0.4)),
        await touchscreen.touchStart(...along(0.6)),
      ];
      await fingers[0].move(...along(0.1));
      await fingers[1].move(...along(0.9));
      for (const finger of fingers) await finger.end();
      const zoom = await visit.zoom();
      near(zoom[1] - zoom[0], (last - first) / 4, 3);
    },
    SIZES.phone,
  );

  onPage("bad files get their causes, and the others give a review, a race and the sheet", async (visit) => {
    const [empty, huge] = ["<img src=x>.dem", "huge.dem"].map((name) => join(folder, name));
    writeFileSync(empty, "");
    writeFileSync(huge, "");
    truncateSync(huge, 513 << 20);
    await visit.drop(empty, huge, simulate("slow_run"), simulate("run"));
    await visit.text(
      ".failures",
      /huge\.dem: it is larger than the 512 MiB[^]*<img src=x>\.dem: the file is empty/,
    );
    await visit.text(".files", /All demos \(4\)/);
    const option = '.file option[value^="slow_run.dem"]';
    await visit.page.waitForSelector(option);
    await visit.page.select("select.file", await visit.page.$eval(option, (option) => option.value));
    await visit.text(".figures-row", /12\.30/);
    await visit.text("main", /fell and retried/i);
    await visit.click('a[href*="view=race"]');
    await visit.text(".lead", /4\.18 s behind/);

    await visit.click('a[href*="view=demos"]');
    await visit.text("main", /slow_run\.dem[^]*huge\.dem/);
    const sheet = (await visit.saved(".heading button:nth-of-type(2)")).bytes.toString();
    assert.equal(sheet.trim().split("\n").length, 5);
    assert.equal(await visit.page.$("main img, .notice img"), null);
  });

  onPage("practice says how many tries were made, and a try opens", async (visit) => {
    await visit.choose(simulate("practice"));
    await visit.click('a[href*="view=practice"]');
    await visit.text("main", /2 of 5/);
    await visit.click("tr.leads td:last-child");
    await visit.text("h1", /^(Slide #|Jump )\d/);
  });

  onPage("the saved files are the command line's, and the report opens", async (visit) => {
    const demo = simulate("longjump");
    const ours = async (/** @type {string} */ kind) => (await visit.saved(`[data-file=${kind}]`)).bytes;
    const theirs = (/** @type {string[]} */ ...args) => kzdem(...args, demo).replaceAll(demo, "longjump.dem");
    await visit.choose(demo);
    await visit.text(".gap");
    assert.equal(String(await ours("json")), theirs("--json"));
    assert.equal(String(await ours("jumps")), theirs("--csv=jumps"));
    assert.equal(String(await ours("frames")), theirs("frames"));
    const report = join(folder, "saved.html");
    writeFileSync(report, await ours("report"));
    await Visit.to(browser, report, SIZES.desktop, async (saved) => {
      assert.equal(await saved.text(".figures-row"), await visit.text(".figures-row"));
    });
    await visit.click(".entries a");
    await visit.page.waitForSelector("figure img");
    assert.equal((await visit.saved("figure [aria-label^=Save]")).name, "longjump-jump-1-optimum.png");
    // A GIF takes a while, so this one is of two frames.
    await visit.page.evaluate(() => void (location.hash = "demo=longjump.dem&show=0-2"));
    assert.equal(String((await ours("gif")).subarray(0, 6)), "GIF89a");
  });

  onPage("a cancelled search can be started again, and a crash loses only its file", async (visit) => {
    const [fatal, copy] = [join(folder, "a fatal.dem"), join(folder, "b.dem")];
    [fatal, copy].forEach((path) => copyFileSync(simulate("longjump"), path));
    await visit.page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      /** @this {Worker} @param {any} message */
      Worker.prototype.postMessage = function (message) {
        // The first search never ends, and one order makes the worker throw, as a trap in the engine does.
        if (message.order?.question?.ask === "optimum" && !document.body.dataset.stalled) {
          document.body.dataset.stalled = "yes";
          return;
        }
        if (message.order?.do === "analyse" && message.order.name.includes("fatal")) message.file = "no blob";
        post.call(this, message);
      };
    });
    await visit.choose(fatal, copy);
    await visit.text(".failures", /a fatal\.dem: kzdem failed on this/);
    await visit.page.waitForSelector("body[data-stalled]");
    await visit.text(".lead .waiting", /Searching/);
    await visit.click(".lead .waiting button");
    await visit.click(".refusal button");
    await visit.text(".gap");
  });

  test("a report of two runs names no folder, and prints in one column", async () => {
    const home = join(folder, "secret name");
    mkdirSync(home);
    const [own, other, map] = ["own.dem", "other.dem", "map.bsp"].map((name) => join(home, name));
    [simulate("slow_run"), simulate("run"), mapOf("run")].forEach((path, at) =>
      copyFileSync(path, [own, other, map][at]),
    );
    const report = join(folder, "race.html");
    kzdem("report", own, other, "--map", map, "--lang", "ru", "-o", report);
    assert.doesNotMatch(readFileSync(report, "utf8"), /secret name/);
    await Visit.to(browser, report, SIZES.desktop, async (visit) => {
      await visit.click('a[href*="view=details"]');
      assert.doesNotMatch(await visit.text("main", /map\.bsp/), /secret name/);
      await visit.click('a[href*="view=race"]');
      assert.doesNotMatch(await visit.text("main", /4\.18 с[^]*other\.dem/), /secret name/);
      await visit.page.waitForSelector("figure img");
      await visit.page.emulateMediaType("print");
      assert.ok((await visit.page.$eval(".plot canvas", (plot) => plot.clientHeight)) > 50);
      const edges = await visit.page.$$eval(".lead, .readout, .timelines, .rest", (parts) =>
        parts.flatMap((part) => [part.getBoundingClientRect().top, part.getBoundingClientRect().bottom]),
      );
      assert.deepEqual(
        edges,
        edges.toSorted((a, b) => a - b),
      );
    });
  });
});
