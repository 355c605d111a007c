// The page shows the demo that was meant, says what it lacks, and leaves no demo behind.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { folder, kzdem, launch, mapOf, PAGE, simulate, SIZES, Visit } from "./harness.js";

/** A scene's demo under another path, whose player has the name `player`, of nine letters. */
function copyOf(/** @type {string} */ scene, /** @type {string} */ name, player = "simulated") {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, readFileSync(simulate(scene), "latin1").replaceAll("simulated", player), "latin1");
  return path;
}

// They have one name, one size and one map.
const [ANNA, BORIS] = ["annabelle", "borislava"].map((player) =>
  copyOf("wallrun", `${player}/lj.dem`, player),
);

/** Waits until a reload would bring back `count` demos, as far as there is room. @param {Visit} visit */
const kept = (visit, count = 1) => visit.page.waitForSelector(`html[data-kept="${count}"]`);

/** All that the page's origin has in its databases and its local storage, as text. @param {Visit} visit */
const stored = (visit) =>
  visit.page.evaluate(async () => {
    /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    /** @type {(value: any) => Promise<string>} */
    const textOf = async (value) => {
      if (value instanceof Blob) return value.text();
      if (value instanceof ArrayBuffer) return new TextDecoder().decode(value);
      return value instanceof Object
        ? (await Promise.all(Object.values(value).map(textOf))).join()
        : `${value}`;
    };
    const texts = Object.values(localStorage);
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(String(name)));
      for (const store of database.objectStoreNames) {
        texts.push(await textOf(await done(database.transaction(store).objectStore(store).getAll())));
      }
      database.close();
    }
    return texts.join("");
  });

/** Makes the engine never answer the order `order` about the file `name`, once. @param {Visit} visit */
const stall = (visit, /** @type {string} */ order, /** @type {string} */ name) =>
  visit.page.evaluate(
    (order, name) => {
      const post = Worker.prototype.postMessage;
      /** @this {Worker} @param {any} message */
      Worker.prototype.postMessage = function (message) {
        if (message.order?.do !== order || message.order.name !== name) return post.call(this, message);
        Worker.prototype.postMessage = post;
        document.body.dataset.stalled = name;
      };
    },
    order,
    name,
  );

/** Drops as the system does, with no script in between. @param {Visit} visit @param {string[]} files */
async function dragIn(visit, ...files) {
  const session = await visit.page.createCDPSession();
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 300,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

for (const name of ["chromium", "firefox"]) {
  describe(name, () => {
    /** @type {import("./harness.js").Browser} */
    let browser;
    before(async () => void (browser = await launch(name, false)));
    after(() => browser.close());
    /** @param {string} name @param {(visit: Visit) => Promise<void>} use */
    const onPage = (name, use) => test(name, () => Visit.to(browser, PAGE, SIZES.desktop, use));

    onPage("two tabs keep their own demos, and one's address shows no other in the second", async (first) => {
      await first.choose(ANNA);
      await kept(first);
      const second = await first.newTab();
      await second.choose(BORIS);
      await kept(second);
      await second.page.reload();
      await second.text("h1", /^borislava/);
      await second.page.evaluate(
        (address) => void (location.href = address),
        await first.page.evaluate(() => location.href),
      );
      await second.text(".gone", /lj\.dem is not open here[^]*another recording/);

      await first.page.bringToFront();
      await first.page.reload();
      await first.text("h1", /^annabelle/);
      await first.text(".files", /All demos \(1\)/);
    });

    onPage("a closed tab leaves nothing readable, nor does an earlier release", async (visit) => {
      await visit.page.evaluate(async (demo) => {
        const opening = indexedDB.open("kzdem", 1);
        const files = [{ name: "old.dem", blob: new Blob([demo]) }];
        opening.onupgradeneeded = () => opening.result.createObjectStore("files").put(files, "last");
        await new Promise((resolve) => (opening.onsuccess = resolve));
        opening.result.close();
      }, "HLDEMO");
      assert.match(await stored(visit), /old\.dem,HLDEMO/);

      const closed = await visit.newTab();
      await closed.choose(ANNA);
      await kept(closed);
      await closed.page.close();
      const left = await stored(visit);
      assert.ok(left.length > 10_000, "the demo was never kept");
      assert.doesNotMatch(left, /HLDEMO|annabelle|(lj|old)\.dem/);

      const next = await visit.newTab();
      for (let tries = 0; (await stored(next)) !== ""; tries++) {
        assert.ok(tries < 200, "the next tab did not remove it");
        await new Promise((resolve) => setTimeout(resolve, 500));
      }
    });

    if (name !== "chromium") return;

    onPage(
      "two demos of one name and size stay apart through Reload and Back, until all are closed",
      async (visit) => {
        const { page } = visit;
        await visit.choose(ANNA);
        await visit.text("h1", /^annabelle/);
        await visit.choose(BORIS, ANNA);
        await kept(visit, 2);
        await page.reload();
        await visit.text("h1", /^borislava/);
        await visit.text(".files", /^lj\.dem\n\(2\) lj\.dem\nAll demos \(2\)/);
        await page.goBack();
        await visit.text("h1", /^annabelle/);
        await page.goBack();
        await page.reload();
        await visit.text(".files", /All demos \(2\)/);
        await page.goForward();
        await visit.text("h1", /^annabelle/);

        await visit.click('a[href*="view=demos"]');
        await visit.click(".heading button:last-of-type");
        await visit.text(".start");
        assert.equal(await stored(visit), "");
        await page.goBack();
        await visit.text(".gone", /lj\.dem is not open here/);
      },
    );

    onPage(
      "with a full store the demo is named as gone, and opening it again returns to the place",
      async (visit) => {
        const { page } = visit;
        await visit.choose(ANNA);
        await kept(visit);
        await page.evaluate(() => {
          IDBObjectStore.prototype.put = function (value, key) {
            const request = this.add(value, key);
            // This is how a browser refuses a write beyond its quota.
            this.transaction.abort();
            return request;
          };
        });
        await visit.choose(BORIS);
        await visit.text("h1", /^borislava/);
        await visit.click('a[href*="view=details"]');
        await kept(visit, 2);
        await page.reload();
        await visit.text(".gone", /lj\.dem is not open here/);
        await visit.text(".files", /All demos \(2\)/);
        await visit.choose(simulate("corner"), BORIS);
        await visit.text("h1", /^borislava/);
        await visit.text("[aria-current=page]", /Details/);
        await visit.text(".files", /All demos \(3\)/);
      },
    );

    onPage("past the limit the demo that is shown is kept, and the sheet names the other", async (visit) => {
      const large = ["a.dem", "b.dem"].map((name) => copyOf("wallrun", name));
      large.forEach((path) => truncateSync(path, 33 << 20));
      await visit.choose(...large);
      await kept(visit, 2);
      await visit.page.reload();
      await visit.text(".files", /^a\.dem/);
      await visit.click('a[href*="view=demos"]');
      await visit.text("main", /2 inputs.* 1 not analysed[^]*b\.dem[^]*did not keep it/);
    });

    onPage("a rival that is gone is not replaced by another", async (visit) => {
      await visit.choose(ANNA, BORIS);
      await kept(visit, 2);
      await visit.page.evaluate(() => void (location.hash += "&view=race&other=record.dem~1"));
      await visit.text(".gone", /record\.dem is not open here/);
    });

    onPage(
      "a folder dropped from the disk is read, and if cancelled the sheet says what was not",
      async (visit) => {
        ["1.dem", "2.dem", "deep/3.dem", "deep/4.dem"].forEach((name) =>
          copyOf("wallrun", `cstrike/${name}`),
        );
        writeFileSync(join(folder, "cstrike/config.cfg"), "");
        await stall(visit, "analyse", "cstrike/2.dem");
        await dragIn(visit, join(folder, "cstrike"));
        await visit.page.waitForSelector("body[data-stalled]");
        await visit.click(".progress button");
        await visit.text(".cancelled", /3 files were not read/);
        await visit.text("[data-value=speed]", /\d/);
        await visit.click('a[href*="view=demos"]');
        await visit.text("main", /4 inputs.* 3 not analysed/);
        const rows = String((await visit.saved(".heading button:nth-of-type(2)")).bytes)
          .trim()
          .split("\n");
        assert.deepEqual(
          rows.slice(1).map((row) => row.includes("cancelled")),
          [false, true, true, true],
        );
        assert.match(rows[4], /^cstrike\/deep\/4\.dem/);

        await visit.click(".cancelled .button");
        await visit.text("main", /4 inputs.* 0 not analysed/);
        assert.equal(await visit.page.$(".notice"), null);
      },
    );

    onPage(
      "a map that was cancelled can be added again, and one that does not fit says so",
      async (visit) => {
        const map = (/** @type {string} */ scene, /** @type {string} */ name) => {
          simulate(scene);
          writeFileSync(join(folder, name), readFileSync(mapOf(scene)));
          return join(folder, name);
        };
        await visit.choose(ANNA);
        await visit.text("h1", /^annabelle/);
        const wanted = `${JSON.parse(kzdem("info", ANNA, "--json")).demo.map}.bsp`;
        await visit.choose(map("slide_lj", "kz_other.bsp"));
        await visit.text(".stray", new RegExp(`No open demo was played on kz_other.bsp. Add ${wanted}`));
        await visit.choose(map("slide_lj", wanted));
        await visit.text(".stray", /another version/);

        // A worker that is still to search would analyse the demo too, and be stalled in its place.
        await visit.page.waitForFunction(() => !document.querySelector(".waiting, .searching"));
        await stall(visit, "analyse", "lj.dem");
        await visit.choose(mapOf("wallrun"));
        await visit.page.waitForSelector("body[data-stalled]");
        await visit.click(".progress button");
        await visit.text(".cancelled");
        await visit.choose(mapOf("wallrun"));
        await visit.click('a[href*="view=details"]');
        await visit.text("main", /Map used: map of wallrun\.bsp/);
        assert.equal(await visit.page.$(".notice"), null);
      },
    );
  });
}
