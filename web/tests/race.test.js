// A timed run opens on its race, and two runs race each other.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { inProject } from "../tools/bundle.js";
import { folder, kzdem, launch, mapOf, PAGE, simulate, SIZES, Visit } from "./harness.js";

const COURSE = inProject("fixtures/course.zip");
const review = JSON.parse(kzdem("review", COURSE, "--json"));
const fixed = (/** @type {number} */ seconds) => seconds.toFixed(2);

/** @type {import("./harness.js").Browser} */
let browser;
before(async () => void (browser = await launch("chromium", false)));
after(() => browser.close());
/** @param {string} name @param {(visit: Visit) => Promise<void>} use */
const onPage = (name, use, size = SIZES.desktop) => test(name, () => Visit.to(browser, PAGE, size, use));

/** @param {Visit} visit @param {string} selector */
const texts = (visit, selector) =>
  visit.page.$$eval(selector, (all) => all.map((element) => element.textContent));

/** Plays on at double speed, and gives the clock and the gap at the end. @param {Visit} visit */
async function finish(visit) {
  await visit.page.waitForSelector("[aria-label=Pause]");
  await visit.page.select(".transport select", "2");
  await visit.page.waitForSelector("[aria-label=Play]");
  return [await visit.text("[data-value=timer]"), await visit.text("[data-value=gap]")];
}

/** Holds back the first share of a run's search at this depth. @param {Visit} visit @param {string} depth */
const stall = (visit, depth) =>
  visit.page.evaluate((depth) => {
    const post = Worker.prototype.postMessage;
    /** @this {Worker} @param {any} message */
    Worker.prototype.postMessage = function (message) {
      if (message.order?.depth !== depth) return post.call(this, message);
      Worker.prototype.postMessage = post;
      document.body.dataset.stalled = depth;
    };
  }, depth);

onPage("a run answers early, holds up nothing, and ends on the command line's figures", async (visit) => {
  const { page } = visit;
  await stall(visit, "places");
  await visit.click("#try-course");
  await page.waitForSelector("body[data-stalled]");
  await visit.text(".searching", /first figures/);
  await visit.text(".places", /fell and retried/);
  await page.select("#language", "ru");
  await visit.text(".places", /[а-я]{4}/);
  await page.select("#language", "en");
  await visit.click(".entries a");
  await visit.text(".ladder");
  await page.goBack();

  await visit.click(".searching button");
  await visit.text(".lead", /Cancelled[^]*fell and retried/);
  const percents = await page.evaluateHandle(() => {
    const seen = new Set();
    const note = () => seen.add(document.querySelector(".searching progress")?.getAttribute("value"));
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    return seen;
  });
  const scouts = await page.evaluateHandle(() => {
    const [workers, post] = [new Set(), Worker.prototype.postMessage];
    /** @this {Worker} @param {any} message */
    Worker.prototype.postMessage = function (message) {
      if (message.order?.do === "scout") workers.add(this);
      post.call(this, message);
    };
    return workers;
  });
  await visit.click(".lead .refusal button");
  await visit.text(".beyond");
  assert.equal(
    ...(await scouts.evaluate(
      ({ size }) => /** @type {const} */ ([size, Math.min(navigator.hardwareConcurrency, 8)]),
    )),
  );
  assert.ok((await percents.evaluate((seen) => seen.size)) > 10, "the search showed no progress");
  const { time_s, allowed_s, engine_s, places } = review;
  assert.deepEqual(await texts(visit, ".run-times b"), [time_s, allowed_s, engine_s].map(fixed));
  assert.deepEqual(
    await texts(visit, ".places b"),
    places.slice(0, 5).map((/** @type {any} */ place) => `${fixed(place.seconds)} s`),
  );

  await visit.click(".starts a:last-child");
  assert.deepEqual(await finish(visit), [fixed(time_s), `+${fixed(time_s - engine_s)}`]);

  await visit.click(".places li:nth-child(2) a");
  await visit.text(".caption", new RegExp(`^${fixed(places[1].seconds)} s lost`));
  const [first, last] = await visit.zoom();
  assert.ok(first < places[1].first_frame - 20 && last > places[1].last_frame + 20 && last - first < 600);
  assert.equal((await finish(visit))[1], `+${fixed(places[1].seconds)}`);
  const file = join(folder, "place.csv");
  kzdem("export", COURSE, "--place", "2", "-o", file);
  const saved = await visit.saved(".places [data-export=csv]");
  const commands = (/** @type {Buffer} */ csv) => String(csv).replace(/(,[^,\n]*){6}$/gm, "");
  assert.equal(saved.name, "course-place2.csv");
  assert.equal(commands(saved.bytes), commands(readFileSync(file)));
  assert.match(String((await visit.saved(".rest [data-export=hltas]")).bytes), /^version 1/);
});

onPage(
  "without its map a run asks for it, and the plan leads along the route and to the places",
  async (visit) => {
    const { page } = visit;
    await visit.choose(simulate("course"));
    await visit.text(".lead .map-wanted", /kzdem_course\.bsp[^]*cstrike\\maps/);
    await visit.text(".places", /fell and retried/);
    await visit.assertFits();
    await visit.click(".plan .finish");
    await visit.text("[data-value=timer]", /^19\./);
    await visit.click('.plan [aria-label="Place 1"]');
    await visit.text(".caption", /fell and retried/);
    assert.equal((await finish(visit))[1], `+${fixed(review.places[0].seconds)}`);
    await visit.click(".plan .end");
    await visit.text("[data-value=timer]", /^0\./);
    assert.equal(await page.$(".caption"), null);

    await visit.choose(mapOf("course"));
    await page.waitForSelector(".map-wanted", { hidden: true });
    await visit.text(".searching");
  },
  SIZES.phone,
);

onPage("two runs race, and the costliest row plays the whole fall", async (visit) => {
  await visit.choose(simulate("run"));
  await visit.text("h1");
  await visit.choose(simulate("slow_run"));
  await visit.text(".figures-row", /12\.30/);
  await visit.text(".files", /All demos \(2\)/);
  await visit.click('a[href*="view=race"]');
  await visit.text(".lead", /4\.18 s behind/);
  await visit.click(".starts a");
  assert.deepEqual(await finish(visit), ["12.30", "+4.18"]);

  await visit.click('.rest a[href*="show="]');
  await visit.page.waitForSelector(".plan [aria-current]");
  const [first, last] = await visit.zoom();
  const [fall] = JSON.parse(kzdem("review", simulate("slow_run"), "--json")).places;
  assert.ok(first < fall.frame && fall.last_frame < last, `${first}-${last} does not hold the fall`);
  assert.ok(parseFloat((await finish(visit))[1]) > 2.5);
});

test("a report holds the race", async () => {
  const report = join(folder, "course.html");
  kzdem("report", COURSE, "-o", report);
  await Visit.to(browser, report, SIZES.desktop, async (visit) => {
    await visit.text(".beyond b", new RegExp(fixed(review.engine_s)));
    await visit.click(".places li:nth-child(3) a");
    assert.equal((await finish(visit))[1], `+${fixed(review.places[2].seconds)}`);
    assert.equal(await visit.page.$(".exports"), null);
  });
});

onPage("the surf example has its ride's tips and lines, and the article's animations", async (visit) => {
  const [ride] = JSON.parse(kzdem("compare", inProject("fixtures/surf.zip"), "--json")).rides;
  await visit.click("#try-surf");
  assert.ok((await visit.text(".tips .text")).includes(ride.tips[0].text));
  await visit.click("a.onward");
  assert.match(String((await visit.saved("[data-export=csv]")).bytes), /^msec,yaw/);
  await visit.text("figure .chips", /Sectors, animated[^]*Vectors, animated/);
});

onPage("a session's habit is the thing to change, and Practice lists it", async (visit) => {
  await visit.choose(simulate("habits"));
  const advice = (await visit.text(".tips .text")).replace(/^One thing to change\. /, "").slice(0, 30);
  await visit.click('a[href*="view=practice"]');
  assert.ok((await visit.text("main", /habit/i)).includes(advice), advice);
});
