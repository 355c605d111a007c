//! The result of `info`: what a demo or a map is.

use kzdem_analysis::{DemoInfo, DemoKind};
use kzdem_map::{Face, Map};

use super::facts;
use super::model::{Block, Document};
use super::table::Columns;
use crate::digits::{coordinates, fixed, percent};
use crate::language::Language;
use crate::safe::printable;
use crate::say;
use crate::theory::Climbing;

/// What a demo is.
pub fn info(file: &str, info: &DemoInfo, language: Language) -> Document {
    let mut blocks =
        vec![Block::Title { text: printable(file) }, Block::plain(facts::headline(language, info))];
    blocks.extend(facts::levels(language, info).map(Block::plain));
    let protocol = info.network_protocol.unwrap_or_default();
    blocks.push(Block::plain(match info.kind {
        DemoKind::Hltv => say!(language, "info-hltv", protocol),
        DemoKind::ServerReplay => say!(language, "facts-server-replay"),
        DemoKind::Pov => {
            let share = percent(info.recorded_frames as f64 / info.frames.max(1) as f64);
            say!(language, "info-pov", protocol, share)
        }
    }));
    let sentences = [
        info.server_build.map(|build| say!(language, "info-server-build", build = build.to_string())),
        info.steam_id.map(|id| say!(language, "info-steam-id", id = id.to_string())),
    ];
    let known = language.paragraph(sentences.into_iter().flatten());
    blocks.extend((!known.is_empty()).then(|| Block::plain(known)));
    let setup = language.paragraph(facts::setup(language, &info.setup));
    blocks.extend((!setup.is_empty()).then(|| Block::plain(setup)));
    Document::new(language, blocks)
}

/// The slide ramps of a map.
pub fn ramps(file: &str, map: &Map, language: Language) -> Document {
    let ramps = map.ramps();
    let checksum = format!("{:08X}", map.checksum());
    let summary =
        say!(language, "info-map", checksum, ramps = ramps.len(), buttons = map.timer_buttons().len());
    let climbing = |ramp: &Face| match Climbing::stock(ramp.tilt_deg()) {
        Climbing::Ducked => say!(language, "climb-ducked"),
        Climbing::Standing => say!(language, "climb-standing"),
        Climbing::Steep => say!(language, "climb-steep"),
    };
    let table = Columns::of(language, &ramps)
        .figures(say!(language, "column-tilt"), |ramp| fixed(ramp.tilt_deg(), 3) + "°")
        .figures(say!(language, "column-height"), |ramp| fixed(ramp.height(), 0))
        .figures(say!(language, "column-depth"), |ramp| fixed(ramp.depth(), 0))
        .figures(say!(language, "column-length"), |ramp| fixed(ramp.length(), 0))
        .words(say!(language, "column-climb"), climbing)
        .words(say!(language, "column-middle"), |ramp| coordinates(ramp.centre()))
        .titled(say!(language, "info-ramps-title"));
    Document::new(language, vec![Block::Title { text: printable(file) }, Block::plain(summary), table.into()])
}
