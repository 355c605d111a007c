// Takes docs/pictures/browser.png: the built page, in the race of its example run.
import { launch, PAGE, Visit } from "../tests/harness.js";
import { inProject } from "./bundle.js";

const browser = await launch("chromium");
await Visit.to(browser, PAGE, { width: 1360, height: 880 }, async (visit) => {
  await visit.click("#try-course");
  await visit.text(".beyond");
  await visit.page.waitForSelector("figure img");
  await visit.page.evaluate(() => void (location.hash += "&ghost=within_reach&camera=whole&at=430"));
  await visit.page.waitForSelector("[data-scenery=map]");
  await visit.page.mouse.move(0, 0);
  // Drawing in software takes a while.
  await new Promise((resolve) => setTimeout(resolve, 2000));
  await visit.page.screenshot({ path: inProject("docs/pictures/browser.png") });
}).finally(() => browser.close());
