// The replay shows the thing: the players, the frame's values and the keys, and it keeps the user's place.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { inProject } from "../tools/bundle.js";
import { CORPUS, folder, kzdem, launch, mapOf, PAGE, simulate, SIZES, Visit } from "./harness.js";

/** The rows of `kzdem frames`. @param {string} demo */
function framesOf(demo) {
  const [names, ...rows] = kzdem("frames", demo)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
}

/** Holds the frame with this index, once it is drawn. @param {Visit} visit @param {number} index */
const hold = (visit, index) =>
  visit.page.$eval(
    ".transport input",
    async (slider, index) => {
      Object.assign(slider, { value: index }).dispatchEvent(new Event("input"));
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    },
    index,
  );

/** Holds so many frames in turn, from the first that can be played to the last. @param {Visit} visit @param {number} count */
async function* along(visit, count) {
  const [first, last] = await visit.page.$eval(".transport input", ({ min, max }) => [+min, +max]);
  for (let step = 0; step < count; step++) {
    const index = Math.round(first + (step * (last - first)) / (count - 1));
    await hold(visit, index);
    yield index;
  }
}

/** Where the tags say that the two are, as shares of the view, and how much of their own colour is drawn there. @param {Visit} visit */
async function sightOf(visit) {
  const png = (await visit.saved(".viewport [aria-label^=Save]")).bytes;
  return visit.page.evaluate(async (bytes) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]),
    );
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(image.width, image.height).getContext("2d")
    );
    context.drawImage(image, 0, 0);
    const of = (/** @type {string} */ selector, /** @type {string} */ ink) => {
      const tag = /** @type {HTMLElement} */ (document.querySelector(selector));
      if (getComputedStyle(tag).visibility === "hidden") return null;
      const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = tag;
      const colour = getComputedStyle(tag).getPropertyValue(ink);
      const wanted = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
      const { data } = context.getImageData(left, top, width || 1, height || 1);
      let inked = 0;
      for (let at = 0; at < data.length; at += 4)
        inked += +wanted.every((part, channel) => Math.abs(data[at + channel] - part) < 40);
      const [x, y] = [(left + width / 2) / image.width, (top + height / 2) / image.height];
      return { x, y, size: Math.max(width, height) / image.height, inked: inked / (width + height) };
    };
    const pointer = /** @type {HTMLElement} */ (document.querySelector(".pointer"));
    return {
      player: of(".tag.player", "--gain"),
      ghost: of(".tag.ghost", "--optimum"),
      isPointedTo: pointer.style.visibility === "visible",
    };
  }, png.toString("base64"));
}

/** In each camera, at moments from start to finish. @param {Visit} visit @param {number} moments */
async function assertBothInView(visit, moments) {
  await visit.page.waitForSelector("[data-scenery=map]");
  let pointers = 0;
  for (const [at, camera] of ["Orbit", "Follow", "First person"].entries()) {
    await visit.click(`.segments button:nth-child(${at + 1})`);
    for await (const index of along(visit, moments)) {
      const sight = await sightOf(visit);
      const { player, ghost, isPointedTo } = sight;
      const where = `${camera}, frame ${index}: ${JSON.stringify(sight)}`;
      const isInside = camera === "First person";
      pointers += +isPointedTo;
      assert.equal(player === null, isInside, where);
      // In first person, a ghost that is where the player is cannot be seen.
      assert.ok(ghost || isInside, where);
      for (const one of [player, ghost].filter((one) => one !== null)) {
        assert.ok(one.size > 0.035 && (isInside || one.size < 0.4), where);
        assert.ok(Math.min(one.x, one.y, 1 - one.x, 1 - one.y) > (isInside ? 0 : 0.03), where);
      }
      // One outline may lie over the other.
      const isDrawn = (/** @type {typeof player} */ one) => one !== null && one.inked > 0.5;
      const isBehind = player && ghost && Math.hypot(player.x - ghost.x, player.y - ghost.y) < 0.03;
      assert.ok(isInside || (isDrawn(player) && (isDrawn(ghost) || isBehind)), where);
    }
  }
  return pointers;
}

describe("with WebGL", () => {
  /** @type {import("./harness.js").Browser} */
  let browser;
  before(async () => void (browser = await launch("chromium")));
  after(() => browser.close());
  /** @param {string[]} args @param {import("puppeteer-core").Viewport} size @param {(visit: Visit) => Promise<void>} use */
  const onReport = (args, size, use) => {
    const report = join(folder, "sight.html");
    kzdem("report", ...args, "-o", report);
    return Visit.to(browser, report, size, use);
  };

  test("each camera holds the player and the ghost all through a run, and through a place", () =>
    onReport([inProject("fixtures/course.zip")], SIZES.desktop, async (visit) => {
      await visit.text(".ghost-choice", /Perfect input/);
      assert.ok((await assertBothInView(visit, 6)) > 0, "no ghost was pointed to");
      await visit.click(".places li:nth-child(2) a");
      await visit.text(".caption");
      await assertBothInView(visit, 3);
    }));

  test("on a phone, each camera holds them all through a surf ride", () =>
    onReport([inProject("fixtures/surf.zip")], SIZES.phone, async (visit) => {
      await visit.text(".ghost-choice");
      // The ghost starts with the ride.
      await hold(visit, 100);
      await visit.page.$eval(".transport input", (slider) => Object.assign(slider, { min: 60 }));
      await assertBothInView(visit, 3);
    }));

  test("and all through the real run on bkz_goldbhop", { skip: !CORPUS && "needs KZDEM_CORPUS" }, () => {
    const [replay, map] = ["replays/bkz_goldbhop_0_0_1_pure.dat", "maps/bkz_goldbhop.bsp"].map((path) =>
      join(CORPUS ?? "", path),
    );
    return onReport([replay, "--map", map], SIZES.desktop, async (visit) => {
      await visit.text(".ghost-choice", /Perfect input/);
      await assertBothInView(visit, 10);
    });
  });

  test("Back, a new map and another objective keep the frame, the camera, the speed and the scroll", () =>
    Visit.to(browser, PAGE, SIZES.desktop, async (visit) => {
      const { page } = visit;
      const state = async () => {
        await page.waitForFunction(
          () => !document.querySelector(".waiting") && document.querySelector(".ladder"),
        );
        const rest = await page.evaluate(() => [
          document.querySelector(".segments [aria-pressed=true]")?.textContent,
          /** @type {HTMLSelectElement} */ (document.querySelector(".transport select")).value,
          scrollY,
        ]);
        return [await visit.frame(), ...rest];
      };
      const press = (/** @type {string} */ selector) =>
        page.$eval(selector, (element) => /** @type {HTMLElement} */ (element).click());
      await visit.choose(simulate("early_duck"));
      await visit.text(".gap");
      await visit.click(".entries a");
      await visit.text(".ladder");
      await visit.click(".segments button:nth-child(2)");
      await page.select(".transport select", "0.1");
      await page.keyboard.press("ArrowRight");
      await page.evaluate(() => (scrollTo(0, 260), new Promise(requestAnimationFrame)));
      const before = await state();
      assert.deepEqual(before.slice(1), ["Follow", "0.1", 260]);

      await press('.tabs a[href*="view=details"]');
      await visit.text("main table");
      await page.goBack();
      await page.waitForSelector("[data-scenery=revealed]");
      assert.deepEqual(await state(), before);
      await visit.drop(mapOf("early_duck"));
      await page.waitForSelector("[data-scenery=map]");
      assert.deepEqual(await state(), before);
      await press(".rest .chips button:nth-child(2)");
      assert.doesNotMatch(await visit.text(".figures-row", /Your height\s+\d/), /Distance/);
      assert.equal((await state()).join(), before.join());
    }));
});

for (const name of ["chromium", "firefox"]) {
  describe(name, () => {
    /** @type {import("./harness.js").Browser} */
    let browser;
    before(async () => void (browser = await launch(name, false)));
    after(() => browser.close());
    /** @param {string} name @param {(visit: Visit) => Promise<void>} use */
    const onPage = (name, use, size = SIZES.desktop) => test(name, () => Visit.to(browser, PAGE, size, use));

    onPage("Space and the arrows work after a button or a list was clicked", async (visit) => {
      const { page } = visit;
      await visit.choose(simulate("wallrun"));
      await visit.text("[data-value=speed]", /\d/);
      await visit.click("[aria-label='Next frame']");
      await page.keyboard.press(" ");
      await page.waitForSelector("[aria-label=Pause]");
      await page.keyboard.press(" ");
      await page.waitForSelector("[aria-label=Play]");

      const [frame, rate] = [
        await visit.frame(),
        () => page.$eval(".transport select", (list) => list.value),
      ];
      const before = await rate();
      await page.focus(".transport select");
      await page.keyboard.press("ArrowLeft");
      await visit.text("[data-value=frame]", new RegExp(`^${frame - 1}$`));
      assert.equal(await rate(), before);

      // A button that Tab has reached keeps Space.
      await page.focus("[aria-label='Previous frame']");
      await page.keyboard.press("Tab");
      await page.keyboard.press(" ");
      await visit.text("[data-value=frame]", new RegExp(`^${frame}$`));
      assert.ok(await page.$("[aria-label=Play]"));
    });

    if (name !== "chromium") return;

    onPage("the readout is the row of `frames`, and no label is cut in any language", async (visit) => {
      const demo = inProject("fixtures/slide_lj.dem");
      const rows = framesOf(demo);
      await visit.choose(demo);
      await visit.text("[data-value=speed]", /\d/);
      const columns = {
        time: "time_s",
        speed: "speed",
        gain: "speed_change",
        best: "best_u_deg",
        dv: "dv",
        u: "u_deg",
        vz: "vz",
        vertical_gain: "vertical_gain",
        z: "z",
      };
      let gaining = 0;
      for await (const index of along(visit, 25)) {
        const row = rows[index];
        const cells = await visit.page.$$eval(".readout dd", (cells) =>
          Object.fromEntries(cells.map((cell) => [cell.dataset.value, cell.textContent])),
        );
        assert.equal(cells.frame, row.frame);
        for (const [cell, column] of Object.entries(columns)) {
          const [said, wanted] = [String(cells[cell]), row[column]];
          const step = 10 ** -(/\.(\d+)/.exec(said)?.[1].length ?? 0);
          // The CSV rounds an estimate as far as its bounds allow, and the readout always alike.
          const [low, high] = ["_low", "_high"].map((end) => +(row[column + end] ?? wanted));
          const off = Math.abs(parseFloat(said) - +wanted);
          const agrees = wanted === "" ? said === "–" : off < 0.6 * step + (high - low) / 4;
          assert.ok(agrees, `frame ${row.frame}: ${column} is ${said}, not ${wanted}`);
        }
        gaining += +(+row.vertical_gain > 0 && +row.dv > 0);
      }
      assert.ok(gaining > 3);

      for (const width of [390, 1000, 1280]) {
        await visit.page.setViewport({ width, height: 800 });
        for (const language of ["ru", "zh", "en"]) {
          await visit.page.select("#language", language);
          const cut = await visit.page.$$eval(".readout, .readout dt, .readout dd", (all) =>
            all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent),
          );
          assert.deepEqual(cut, [], `${language} at ${width}`);
        }
      }
    });

    onPage("Watch it plays the tip's own ghost, whatever was shown before", async (visit) => {
      const { page } = visit;
      const watch = async () => {
        await visit.click(".tips button");
        await page.waitForSelector("[aria-label=Pause]");
        assert.equal(await visit.text(".caption"), await visit.text(".tips .text"));
        assert.equal(await page.$eval(".ghost-choice select", (list) => list.value), "tip-1");
      };
      await visit.choose(simulate("early_duck"));
      await visit.text(".gap");
      for (const other of ["none", "line-1"]) {
        await watch();
        await page.select(".ghost-choice select", other);
        await page.waitForSelector(".caption", { hidden: true });
      }
      await visit.click('.links a[href*="show="]');
      await page.waitForSelector(".ghost-choice", { hidden: true });
      await watch();
    });

    onPage(
      "the timelines draw no false dot, every press of jump, and two ticks, and they fit",
      async (visit) => {
        const { page } = visit;
        const drawn = await page.evaluateHandle(() => {
          /** What each canvas was given since it was cleared. @type {Map<HTMLCanvasElement, any[][]>} */
          const calls = new Map();
          const all = /** @type {any} */ (CanvasRenderingContext2D.prototype);
          for (const name of ["clearRect", "arc", "lineTo", "fillRect", "fillText"]) {
            const draw = all[name];
            /** @this {CanvasRenderingContext2D} @param {any[]} values */
            all[name] = function (...values) {
              if (name === "clearRect") calls.set(this.canvas, []);
              calls.get(this.canvas)?.push([name, ...values]);
              return draw.apply(this, values);
            };
          }
          return calls;
        });
        /** @param {string} plot @param {string} name */
        const calls = (plot, name) =>
          drawn.evaluate(
            async (calls, plot, name) => {
              for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
              const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(`${plot} canvas`));
              return (calls.get(canvas) ?? [])
                .filter((call) => call[0] === name)
                .map((call) => call.slice(1));
            },
            plot,
            name,
          );
        const demo = simulate("course");
        await visit.choose(demo);
        await visit.text(".places");
        await page.select(".ghost-choice select", "none");
        await visit.text("[data-value=gap]", /–/);

        const jumps = framesOf(demo).map((row) => /jump/i.test(row.keys));
        const presses = jumps.filter((isDown, at) => isDown && !jumps[at - 1]).length;
        const [, , middle] = (await calls(".lanes", "fillText")).find(([text]) => text === "jump") ?? [];
        const bars = (await calls(".lanes", "fillRect")).filter(
          ([, top, , height]) => height > 2 && height < 20 && top < middle && middle < top + height,
        );
        assert.ok(presses > 10);
        assert.equal(bars.filter(([left], at) => at === 0 || left > bars[at - 1][0] + 2).length, presses);

        // The stop at the wall takes 288 u/s in one frame, far beyond the range.
        await page.select(".plot-title select", "web-plot-gain");
        const lowest = Math.max(...(await calls(".second", "arc")).map(([, y]) => y));
        const heads = await calls(".second", "lineTo");
        assert.ok(
          heads.some(([, y]) => y > lowest + 3),
          "nothing points beyond the range",
        );

        await page.select(".ghost-choice select", "within_reach");
        for (const [width, height] of [
          [1280, 800],
          [1366, 640],
        ]) {
          await page.setViewport({ width, height });
          await page.waitForSelector(".second", { hidden: height < 700 });
          const titles = await page.$$eval(".plot-title option", (all) => all.map((option) => option.value));
          for (const title of titles) {
            await page.select(".plot-title select", title);
            const ticks = await calls(height < 700 ? ".speed" : ".second", "fillText");
            assert.ok(ticks.filter(([, x]) => x < 58).length >= 2, `${title} at ${height}`);
          }
          const bottom = await page.$eval(".lanes", (lanes) => lanes.getBoundingClientRect().bottom);
          assert.ok(bottom <= height + 1, `the lanes end at ${bottom} of ${height}`);
        }
      },
      { width: 1280, height: 800 },
    );
  });
}
