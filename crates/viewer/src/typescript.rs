//! Writes the viewer's types for the script.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::articles::Article;
use crate::orders::{Item, Order};
use crate::{contest, frames, optimum, part, run, scenery, summary};

/// The answer to each question. A file has only its bytes.
#[derive(TS)]
#[expect(dead_code, reason = "only its TypeScript is used")]
struct Answers {
    summary: summary::Summary,
    first_change: Option<optimum::FirstChange>,
    details: Article,
    run: run::RunSheet,
    review: Article,
    rival: contest::Contest,
    export: (),
    practice: Article,
    race: Article,
    sheet: Article,
    part: part::PartSheet,
    optimum: optimum::Optimum,
    frames: frames::Chunk,
    scenery: scenery::Scenery,
    picture: (),
    file: (),
    report: (),
    sheet_csv: (),
}

/// Each type that was visited, or that one of them uses, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            self.0.insert(
                T::ident(&config),
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config)),
            );
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_scripts_types_are_those_of_the_answers() {
    let mut all = Declarations::default();
    all.visit::<Answers>();
    all.visit::<run::RunWords>();
    all.visit::<Order>();
    all.visit::<Item<'static>>();
    let wanted = format!(
        "// Generated from crates/viewer by `KZDEM_WRITE_TYPES=1 cargo test`. Do not edit.\n\n{}",
        Vec::from_iter(all.0.into_values()).join("\n")
    );

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/generated.ts");
    if std::env::var_os("KZDEM_WRITE_TYPES").is_some() {
        std::fs::write(path, &wanted).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == wanted, "run `KZDEM_WRITE_TYPES=1 cargo test`");
}
