//! The moderator's sheet: the flags of each input, what they stand for, and how each demo was recorded.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use super::model::{Block, Document, Role};
use super::table::{Anchor, Columns, Table};
use crate::digits::{fixed, shown};
use crate::language::Language;
use crate::safe::{printable, shortened, shortened_in_front};
use crate::sheet::{Measured, SheetRow, short_names};
use crate::words::clock;
use crate::{say, words};

/// What a terminal has for the file, the player and the flags together, and the least that a file gets of it.
const SHARED_WIDTH: usize = 67;
const MIN_FILE_WIDTH: usize = 20;
const PLAYER_WIDTH: usize = 12;
const WEAPONS_WIDTH: usize = 14;
const SETTING_WIDTH: usize = 7;
const MAP_WIDTH: usize = 36;
/// No name of a real game is wider.
const FULL_WIDTH: usize = 80;

/// One row for each input, and what its flags stand for. It holds the Steam IDs.
pub fn sheet(rows: &[SheetRow], language: Language) -> Document {
    Sheet { rows, language, is_narrow: false }.document()
}

#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub rows: &'a [SheetRow],
    pub language: Language,
    /// Cells are cut to fit a terminal.
    pub is_narrow: bool,
}

impl<'a> Sheet<'a> {
    pub fn document(self) -> Document {
        let language = self.language;
        let names = short_names(self.rows.iter());
        let mut blocks = vec![Block::plain(self.totals()), self.flags(&names).into()];
        blocks.extend(self.rows.iter().zip(names).enumerate().map(|(at, (row, name))| {
            let title = format!("#{} {}", at + 1, printable(name));
            Block::section(title, Some(Anchor::Demo(at)), vec![Block::List { items: row.remarks(language) }])
        }));
        blocks.push(self.recording().into());
        blocks.push(self.highlights().into());
        blocks.push(Block::group(vec![Block::paragraph(Role::Aside, say!(language, "sheet-note"))]));
        Document::new(language, blocks)
    }

    pub fn totals(self) -> String {
        let failed = self.rows.iter().filter(|row| row.error().is_some()).count();
        let flagged = self.rows.iter().filter(|row| !row.flags().is_empty()).count();
        let count = self.rows.len();
        say!(self.language, "sheet-totals", count, plain = count - failed - flagged, flagged, failed)
    }

    fn cut(self, text: &str, narrow_width: usize) -> String {
        shortened(text, if self.is_narrow { narrow_width } else { FULL_WIDTH })
    }

    fn flags(self, short_names: &[&str]) -> Table {
        let language = self.language;
        let flags = |row: &SheetRow| match row.flags() {
            _ if row.error().is_some() => say!(language, "sheet-failed"),
            flags if flags.is_empty() => say!(language, "sheet-no-flags"),
            flags => {
                let words = language.list(flags.iter().map(|flag| words::flag(language, *flag)));
                self.cut(&words, SHARED_WIDTH - PLAYER_WIDTH - MIN_FILE_WIDTH)
            }
        };
        let flags_width = self.rows.iter().map(|row| flags(row).width()).max().unwrap_or(0);
        let file_width = SHARED_WIDTH.saturating_sub(PLAYER_WIDTH + flags_width);
        let all_fit = self.rows.iter().all(|row| row.file.width() <= file_width);
        let names =
            self.rows.iter().zip(short_names).map(|(row, &short)| if all_fit { &row.file } else { short });
        let cut: Vec<String> = names.map(|name| shortened_in_front(name, file_width)).collect();
        let mut first_with = HashMap::new();
        let is_alike = |at: usize| short_names[*first_with.entry(&cut[at]).or_insert(at)] != short_names[at];
        let is_repeat: Vec<bool> = (0..cut.len()).map(is_alike).collect();
        let file = |(at, _): (usize, &SheetRow)| {
            // A demo and its copy in a zip differ only in front, so the second keeps its whole name.
            if self.is_narrow && !is_repeat[at] { cut[at].clone() } else { printable(short_names[at]) }
        };
        Columns::of(language, self.rows.iter().enumerate())
            .anchored(|(at, _)| Anchor::Demo(at))
            .figures("#", |(at, _)| (at + 1).to_string())
            .words(say!(language, "summary-file"), file)
            .words(say!(language, "summary-player"), |(_, row)| {
                Some(self.cut(row.measured()?.player.as_ref()?, PLAYER_WIDTH))
            })
            .figures(say!(language, "summary-run"), |(_, row)| {
                Some(clock(language, row.measured()?.run.as_ref()?.time_s))
            })
            .words(say!(language, "sheet-column-rules"), |(_, row)| {
                Some(words::short_rules(language, row.measured()?.conditions.rules))
            })
            .words(say!(language, "sheet-column-flags"), |(_, row)| flags(row))
            .titled(say!(language, "sheet-title"))
    }

    /// A table of the demos that were analysed, with their numbers.
    fn measured(self) -> Columns<(usize, &'a Measured)> {
        let measured = self.rows.iter().enumerate().filter_map(|(at, row)| Some((at, row.measured()?)));
        Columns::of(self.language, measured)
            .anchored(|(at, _)| Anchor::Demo(at))
            .figures("#", |(at, _)| (at + 1).to_string())
    }

    fn recording(self) -> Table {
        let language = self.language;
        let setting = |values: &[f64]| Some(self.cut(&words::all_values(language, values)?, SETTING_WIDTH));
        let weapons = |names: &[String]| {
            (!names.is_empty()).then(|| self.cut(&words::weapons(language, names), WEAPONS_WIDTH))
        };
        self.measured()
            .figures(say!(language, "sheet-column-total"), |(_, demo)| clock(language, demo.duration_s))
            .figures("fps", |(_, demo)| Some(fixed(demo.conditions.fps?.mean, 1)))
            .words(say!(language, "sheet-column-weapon"), |(_, demo)| weapons(&demo.conditions.setup.weapons))
            .figures("sv_cheats", |(_, demo)| setting(&demo.conditions.setup.sv_cheats))
            .figures("cl_lw", |(_, demo)| setting(&demo.conditions.setup.cl_lw))
            .figures("rate", |(_, demo)| setting(&demo.conditions.setup.rate))
            .figures(say!(language, "sheet-column-build"), |(_, demo)| Some(demo.server_build?.to_string()))
            .figures("Steam ID", |(_, demo)| Some(demo.steam_id?.to_string()))
            .titled(say!(language, "sheet-recording-title"))
    }

    fn highlights(self) -> Table {
        let language = self.language;
        let jump = |(distance, kind)| format!("{} {}", fixed(distance, 0), words::jump_kind(language, kind));
        self.measured()
            .words(say!(language, "sheet-column-map"), |(_, demo)| self.cut(&demo.map, MAP_WIDTH))
            .figures(say!(language, "summary-contacts"), |(_, demo)| {
                demo.highlights.notable_contacts.to_string()
            })
            .figures(say!(language, "summary-slide"), |(_, demo)| {
                Some(shown(demo.highlights.slide_speed?, 1))
            })
            .figures(say!(language, "summary-jump"), |(_, demo)| demo.highlights.jump.map(jump))
            .figures(say!(language, "summary-checked"), |(_, demo)| {
                fixed(demo.highlights.checked_percent, 1) + "%"
            })
            .titled(say!(language, "sheet-highlights-title"))
    }
}
