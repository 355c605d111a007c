// Drives the built page and reports as files, in the browsers that are installed.
// KZDEM names the program if it is not the one that `cargo build` makes. CHROMIUM and FIREFOX name the browsers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { inProject } from "../tools/bundle.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("puppeteer-core").Browser} Browser */

export const PAGE = inProject("dist/kzdem.html");
export const CORPUS = [process.env.KZDEM_CORPUS].find((path) => path && existsSync(path));
export const SIZES = {
  desktop: { width: 1366, height: 768 },
  phone: { width: 390, height: 780, hasTouch: true },
};

export const folder = mkdtempSync(join(tmpdir(), "kzdem-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** @param {string[]} args */
export function kzdem(...args) {
  const program = process.env.KZDEM ?? inProject("target/debug/kzdem");
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

/** The path of the scene's demo. Its map is apart from it, where the program does not look. */
export function simulate(/** @type {string} */ scene) {
  const demo = join(folder, `${scene}.dem`);
  if (!existsSync(demo)) kzdem("simulate", scene, "-o", demo, "--write-map", mapOf(scene));
  return demo;
}

export const mapOf = (/** @type {string} */ scene) => join(folder, `map of ${scene}.bsp`);

const found = (/** @type {string} */ names) =>
  execFileSync("sh", ["-c", `for name in ${names}; do command -v $name && break; done`], {
    encoding: "utf8",
  }).trim();

/** @param {string} name */
export function launch(name, hasWebGl = true) {
  if (name === "firefox") {
    const executablePath = process.env.FIREFOX ?? found("firefox-esr firefox");
    return puppeteer.launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox: { "webgl.disabled": !hasWebGl },
    });
  }
  const args = [hasWebGl ? "--enable-unsafe-swiftshader" : "--disable-3d-apis"];
  // Chromium will not start as root, as in a container, with its sandbox.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({
    // The shell draws no window around a page, and opens one in half the time.
    executablePath: process.env.CHROMIUM ?? found("chromium-headless-shell chromium chromium-browser"),
    headless: "shell",
    args,
  });
}

/** A page, with the steps that a user takes on it. */
export class Visit {
  /** Errors of the page's script, and whatever it tried to load. @type {string[]} */
  problems = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {Browser} browser
   * @param {string} file
   * @param {import("puppeteer-core").Viewport} size
   * @param {(visit: Visit) => Promise<void>} use
   */
  static async to(browser, file, size, use) {
    const context = await browser.createBrowserContext();
    try {
      const visit = new Visit(await context.newPage());
      await visit.#open(pathToFileURL(file).href, size);
      await use(visit);
      assert.deepEqual(visit.problems, []);
    } finally {
      await context.close();
    }
  }

  /** @param {string} url @param {import("puppeteer-core").Viewport} size */
  async #open(url, size) {
    const { page, problems } = this;
    page.setDefaultTimeout(120_000);
    await page.setViewport(size);
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on(
      "request",
      (request) =>
        /^(blob|data):/.test(request.url()) || request.url().startsWith(url) || problems.push(request.url()),
    );
    await page.evaluateOnNewDocument(() => {
      addEventListener("securitypolicyviolation", (event) => console.error(`blocked ${event.blockedURI}`));
    });
    await page.goto(url);
    await page.waitForSelector(".top");
  }

  /** Waits for the first element that matches, and for `pattern` in it. */
  async text(/** @type {string} */ selector, pattern = /\S/) {
    const read = (/** @type {string} */ selector, /** @type {string} */ source) => {
      const text = /** @type {HTMLElement | null} */ (document.querySelector(selector))?.innerText ?? "";
      return new RegExp(source).test(text) && text;
    };
    try {
      const text = await this.page.waitForFunction(read, { polling: 50 }, selector, pattern.source);
      return /** @type {string} */ (await text.jsonValue());
    } catch (cause) {
      const all = await this.page.evaluate(() => document.body.innerText);
      throw new Error(`${selector} never held ${pattern}. ${this.problems}\n${all}`, { cause });
    }
  }

  /** On a busy machine the page may redraw the element before the click, which is then tried again. */
  async click(/** @type {string} */ selector) {
    for (let tries = 1; ; tries++) {
      const element = await this.page.waitForSelector(selector, { visible: true });
      await element?.evaluate((element) => element.scrollIntoView({ block: "center" }));
      try {
        return await element?.click();
      } catch (error) {
        if (tries === 3 || !/not clickable|detached/.test(String(error))) throw error;
      }
    }
  }

  /** Gives files to the page's picker. */
  async choose(/** @type {string[]} */ ...paths) {
    const input = await this.page.waitForSelector("input[type=file]:not([webkitdirectory])");
    await input?.uploadFile(...paths);
  }

  /** Drops files on the page, and gives the page's own clock at that moment. */
  async drop(/** @type {string[]} */ ...paths) {
    const input = await this.page.evaluateHandle(() =>
      document.body.appendChild(
        Object.assign(document.createElement("input"), { type: "file", multiple: true }),
      ),
    );
    await input.uploadFile(...paths);
    return input.evaluate((input) => {
      const dataTransfer = new DataTransfer();
      for (const file of input.files ?? []) dataTransfer.items.add(file);
      input.remove();
      dispatchEvent(Object.defineProperty(new Event("drop"), "dataTransfer", { value: dataTransfer }));
      return performance.now();
    });
  }

  /** Clicks what saves a file, and gives that file in place of the download. */
  async saved(/** @type {string} */ selector) {
    const caught = await this.page.evaluateHandle(() => {
      const [blobs, create] = [new Map(), URL.createObjectURL];
      URL.createObjectURL = (blob) => ((url) => (blobs.set(url, blob), url))(create(blob));
      /** @type {Promise<{name: string, blob: Blob}>} */
      const file = new Promise((resolve) => {
        /** @this {HTMLAnchorElement} */
        HTMLAnchorElement.prototype.click = function () {
          resolve({ name: this.download, blob: blobs.get(this.href) });
        };
      });
      return { file };
    });
    if (selector.includes("data-file")) await this.click(".menu summary");
    await this.click(selector);
    const { name, url } = await caught.evaluate(async ({ file }) => {
      const [{ name, blob }, reader] = [await file, new FileReader()];
      await new Promise((resolve) => ((reader.onload = resolve), reader.readAsDataURL(blob)));
      return { name, url: String(reader.result) };
    });
    return { name, bytes: Buffer.from(url.slice(url.indexOf(",") + 1), "base64") };
  }

  /** The number of the frame that is held. */
  frame = async () => Number(await this.text("[data-value=frame]"));

  /** The numbers of the first and the last frame on the timelines. */
  async zoom() {
    const zoom = await this.page.$eval(".overlay", (overlay) => overlay.getAttribute("data-zoom") ?? "");
    return zoom.split("-").map(Number);
  }

  /** Scrolls to the timelines, and gives the place that is a share of the way along them. */
  async timelines() {
    const { left, top, width } = await this.page.$eval(".overlay", (overlay) => {
      overlay.scrollIntoView({ block: "center" });
      return overlay.getBoundingClientRect().toJSON();
    });
    return (/** @type {number} */ share) =>
      /** @type {[number, number]} */ ([Math.round(left + share * width), Math.round(top + 30)]);
  }

  /** The same file in another tab of the same browser. */
  async newTab() {
    const tab = new Visit(await this.page.browserContext().newPage());
    tab.problems = this.problems;
    await tab.#open(this.page.url().split("#")[0], this.page.viewport() ?? SIZES.desktop);
    return tab;
  }

  async assertFits() {
    const over = await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(over <= 0, `the page is ${over} px too wide`);
  }
}
