//! Comma-separated tables. What is not known is an empty cell.

use std::io::{self, Write};
use std::ops::Range;

use kzdem_analysis::{Analysis, Contact, Deviation, Estimate, Frame, Jump, Motion, Strafe};

use kzdem_report::Language;
use kzdem_report::Subject;
use kzdem_report::digits::{normal_decimals, round, round_estimate};
use kzdem_report::keys;
use kzdem_report::safe::spreadsheet_cell;
use kzdem_report::sheet::SheetRow;

/// A value, or nothing.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[serde(untagged)]
pub(crate) enum Cell {
    Empty,
    Whole(i64),
    Number(f64),
    Word(&'static str),
    Text(String),
}

/// Takes the cells of one row, each with its column's name.
pub(crate) type Sink<'a> = dyn FnMut(&str, Cell) + 'a;

/// A row that may be of nothing, which is how the names of its columns are had.
struct Row<'a, 's, T> {
    item: Option<T>,
    sink: &'a mut Sink<'s>,
}

impl<T: Copy> Row<'_, '_, T> {
    fn cell(&mut self, name: &str, get: impl FnOnce(T) -> Option<Cell>) {
        (self.sink)(name, self.item.and_then(get).unwrap_or(Cell::Empty));
    }

    fn whole<N: TryInto<i64>>(&mut self, name: &str, get: impl FnOnce(T) -> Option<N>) {
        self.cell(name, |item| get(item)?.try_into().ok().map(Cell::Whole));
    }

    fn word(&mut self, name: &str, get: impl FnOnce(T) -> Option<&'static str>) {
        self.cell(name, |item| get(item).map(Cell::Word));
    }

    fn number(&mut self, name: &str, decimals: usize, get: impl FnOnce(T) -> Option<f64>) {
        self.cell(name, |item| number(round(get(item)?, decimals)));
    }

    fn value(&mut self, name: &str, get: impl FnOnce(T) -> Option<Estimate>) {
        self.cell(name, |item| number(round_estimate(get(item)?).value));
    }

    fn estimate(&mut self, names: [&str; 3], get: impl FnOnce(T) -> Option<Estimate>) {
        let parts = self
            .item
            .and_then(get)
            .map(round_estimate)
            .map(|rounded| [rounded.value, rounded.low, rounded.high]);
        (0..3).for_each(|part| self.cell(names[part], |_| number(parts?[part])));
    }
}

fn number(value: f64) -> Option<Cell> {
    debug_assert!(value.is_finite(), "what is not known should be absent, not {value}");
    value.is_finite().then_some(Cell::Number(value))
}

/// The names of an estimate's three columns.
macro_rules! bounded {
    ($name:literal) => {
        [$name, concat!($name, "_low"), concat!($name, "_high")]
    };
}

pub(crate) fn frame_cells(item: Option<Frame<'_>>, sink: &mut Sink<'_>) {
    let mut row = Row { item, sink };
    row.whole("frame", |frame| Some(frame.number()));
    row.number("time_s", 3, |frame| Some(frame.time_s()));
    row.whole("msec", |frame| Some(frame.command()?.msec));
    (0..3).for_each(|axis| {
        row.number(["x", "y", "z"][axis], 3, |frame| Some(frame.origin_parts()[axis]?.value))
    });
    (0..3).for_each(|axis| row.value(["vx", "vy", "vz"][axis], |frame| Some(frame.velocity_parts()?[axis])));
    (0..3).for_each(|axis| {
        row.number(["raw_vx", "raw_vy", "raw_vz"][axis], 4, |frame| Some(frame.raw_velocity()?[axis]))
    });
    row.number("yaw", 4, |frame| Some(frame.yaw_deg()));
    row.cell("keys", |frame| Some(Cell::Text(keys::names(frame.keys()?))));
    row.whole("on_ground", |frame| frame.on_ground().map(u8::from));
    row.word("source", |frame| Some(frame.source().into_str()));
    row.whole("contact", |frame| Some(frame.contact()?.id));
    row.word("surface", |frame| Some(frame.surface().into_str()));
    let normal = item.and_then(|frame| Some((frame.normal()?, normal_decimals(frame.normal_error_deg()?))));
    (0..3).for_each(|axis| {
        row.cell(["nx", "ny", "nz"][axis], |_| {
            normal.and_then(|(normal, decimals)| number(round(normal[axis], decimals)))
        })
    });
    row.word("zone", |frame| Some(frame.zone()?.into_str()));
    row.estimate(bounded!("speed"), |frame| frame.speed());
    row.estimate(bounded!("u_deg"), |frame| frame.u_deg());
    row.estimate(bounded!("dv"), |frame| frame.dv());
    row.estimate(bounded!("vertical_gain"), |frame| frame.vertical_gain());
    row.estimate(bounded!("y_deg"), |frame| frame.y_deg());
    row.number("vertical_gain_ceiling", 3, |frame| frame.vertical_gain_ceiling());
    row.number("best_u_deg", 2, |frame| Some(frame.gaining_angles()?.best_deg));
    row.number("pitch", 4, |frame| Some(frame.pitch_deg()));
    row.word("motion", |frame| {
        let is_only_pushed = frame.motion() == Motion::Free && frame.is_pushed();
        Some(if is_only_pushed { Motion::Push } else { frame.motion() }.into_str())
    });
    row.word("basis", |frame| Some(frame.basis()?.into_str()));
    row.whole("segment", |frame| Some(frame.segment()));
    row.estimate(bounded!("speed_change"), |frame| frame.speed_change());
    row.word("net", |frame| Some(frame.trend()?.into_str()));
    (0..3).for_each(|axis| {
        row.number(["push_x", "push_y", "push_z"][axis], 1, |frame| Some(frame.push()?[axis]))
    });
}

fn contact_cells(item: Option<&Contact>, sink: &mut Sink<'_>) {
    let mut row = Row { item, sink };
    row.whole("id", |contact| Some(contact.id));
    row.word("kind", |contact| Some(contact.kind.into_str()));
    row.whole("ride", |contact| Some(contact.ride));
    row.whole("first_frame", |contact| Some(contact.first_frame));
    row.whole("last_frame", |contact| Some(contact.last_frame));
    row.number("start_s", 3, |contact| Some(contact.start_s));
    row.number("duration_s", 3, |contact| Some(contact.duration_s));
    row.word("side", |contact| Some(contact.side.into_str()));
    row.estimate(bounded!("tilt_deg"), |contact| Some(contact.tilt_deg));
    row.estimate(bounded!("entry_speed"), |contact| contact.has_entry.then_some(contact.entry_speed));
    row.estimate(bounded!("exit_speed"), |contact| contact.has_exit.then_some(contact.exit_speed));
    row.value("entry_loss", |contact| contact.has_entry.then_some(contact.entry_loss));
    row.value("exit_speed_3d", |contact| contact.has_exit.then_some(contact.exit_speed_3d));
    row.value("exit_vz", |contact| contact.has_exit.then_some(contact.exit_vz));
    row.value("height_gain", |contact| contact.complete.then_some(contact.height_gain));
    row.number("mean_u_deg", 2, |contact| contact.mean_u_deg);
    row.number("gain_share", 3, |contact| Some(contact.zones.gain));
    row.number("corridor_width", 2, |contact| contact.corridor_width);
    row.whole("notable", |contact| Some(u8::from(contact.notable)));
    row.whole("complete", |contact| Some(u8::from(contact.complete)));
    row.whole("has_exit", |contact| Some(u8::from(contact.has_exit)));
    row.value("speed_change", Contact::speed_change);
    row.value("top_speed", |contact| Some(contact.fastest.speed));
    row.number("net_gain_share", 3, |contact| Some(contact.trends.gain));
    row.number("net_loss_share", 3, |contact| Some(contact.trends.loss));
    row.whole("ends_in_ramp_bug", |contact| Some(u8::from(contact.ends_in_ramp_bug)));
}

fn jump_cells(item: Option<&Jump>, sink: &mut Sink<'_>) {
    let mut row = Row { item, sink };
    row.whole("id", |jump| Some(jump.id));
    row.word("type", |jump| Some(jump.kind.into_str()));
    row.whole("takeoff_frame", |jump| Some(jump.takeoff_frame));
    row.whole("landing_frame", |jump| Some(jump.landing_frame));
    row.number("start_s", 3, |jump| Some(jump.start_s));
    row.estimate(bounded!("distance"), Jump::known_distance);
    row.estimate(bounded!("prestrafe"), |jump| Some(jump.prestrafe));
    row.estimate(bounded!("max_speed"), |jump| Some(jump.max_speed));
    row.whole("strafes", |jump| Some(jump.strafes.len()));
    row.whole("sync", Jump::sync_percent);
    row.whole("fog", |jump| jump.fog);
    row.number("height_change", 2, |jump| jump.height_change);
    row.number("efficiency", 1, |jump| Some(100.0 * jump.efficiency?));
    row.number("perfect_distance", 1, |jump| jump.perfect_distance);
    row.whole("capped", |jump| Some(u8::from(jump.capped)));
    row.whole("touched_wall", |jump| Some(u8::from(jump.touched_wall)));
    row.word("invalid", |jump| Some(jump.invalid?.into_str()));
    row.number("block", 2, |jump| jump.block?.length);
    row.number("jumpoff", 2, |jump| Some(jump.block?.jumpoff));
    row.word("subtype", |jump| Some(jump.subtype?.into_str()));
    row.whole("complete", |jump| Some(u8::from(jump.complete)));
    row.whole("prestrafe_sync", Jump::prestrafe_sync_percent);
    row.whole("overlap_frames", |jump| Some(jump.overlap_frames));
    row.whole("made", |jump| jump.made.map(u8::from));
    row.number("margin", 2, |jump| jump.margin);
    row.number("too_low", 2, |jump| jump.too_low);
    row.whole("head_hit_frame", |jump| Some(jump.head_hit?.frame));
    row.number("head_hit_speed", 1, |jump| Some(jump.head_hit?.speed));
}

fn sheet_cells(item: Option<&SheetRow>, sink: &mut Sink<'_>) {
    let mut row = Row { item, sink };
    row.cell("file", |row| Some(Cell::Text(row.file.clone())));
    row.cell("map", |row| Some(Cell::Text(row.measured()?.map.clone())));
    row.cell("player", |row| row.measured()?.player.clone().map(Cell::Text));
    row.cell("steam_id", |row| Some(Cell::Text(row.measured()?.steam_id?.to_string())));
    row.whole("server_build", |row| row.measured()?.server_build);
    row.number("run_time_s", 3, |row| Some(row.measured()?.run.as_ref()?.time_s));
    row.number("file_name_time_s", 2, |row| row.named_s);
    row.number("fps_min", 2, |row| Some(row.measured()?.conditions.fps?.min));
    row.number("fps_mean", 2, |row| Some(row.measured()?.conditions.fps?.mean));
    row.number("fps_max", 2, |row| Some(row.measured()?.conditions.fps?.max));
    row.whole("teleports", |row| Some(row.measured()?.conditions.teleports.len()));
    row.whole("pauses", |row| Some(row.measured()?.deviations.iter().map(Deviation::pauses).sum::<usize>()));
    row.cell("flags", |row| {
        Some(Cell::Text(Vec::from_iter(row.flags().iter().map(|flag| flag.into_str())).join(" ")))
    });
    row.cell("error", |row| Some(Cell::Text(row.error()?.say(Language::English))));
    row.word("rules", |row| Some(row.measured()?.conditions.rules.into_str()));
}

/// The moderator's sheet: a header, and a line for each of `rows`.
pub fn sheet(rows: &[SheetRow]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [None].into_iter().chain(rows.iter().map(Some)) {
        write_line(&mut writer, row.is_none(), |sink| sheet_cells(row, sink)).expect("memory takes any line");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Writes one line: the names of the cells that `fill` makes, or their values.
fn write_line<W: Write>(
    writer: &mut csv::Writer<W>,
    is_header: bool,
    fill: impl FnOnce(&mut Sink<'_>),
) -> io::Result<()> {
    let mut record = csv::StringRecord::new();
    fill(&mut |name, cell| match cell {
        _ if is_header => record.push_field(name),
        Cell::Empty => record.push_field(""),
        Cell::Whole(number) => record.push_field(&number.to_string()),
        Cell::Number(number) => record.push_field(&number.to_string()),
        Cell::Word(word) => record.push_field(word),
        Cell::Text(text) => record.push_field(&spreadsheet_cell(&text)),
    });
    writer.write_record(&record).map_err(|error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })
}

/// Writes a header, and a row for each frame at `indices`.
///
/// # Errors
/// If `out` fails.
pub fn frames(analysis: &Analysis, indices: Range<usize>, out: impl Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for frame in [None].into_iter().chain(analysis.frames_in(indices).map(Some)) {
        write_line(&mut writer, frame.is_none(), |sink| frame_cells(frame, sink))?;
    }
    writer.flush()
}

/// What one table of many demos lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// Contacts, bumps too.
    Contacts,
    /// Jumps.
    Jumps,
    /// The strafes of the jumps.
    Strafes,
}

/// What one row is about. The header is about nothing.
#[derive(Default)]
struct Item<'a> {
    contact: Option<&'a Contact>,
    jump: Option<&'a Jump>,
    /// With its number in the jump, from 1.
    strafe: Option<(usize, &'a Strafe)>,
}

fn strafe_cells(jump: Option<&Jump>, strafe: Option<(usize, &Strafe)>, sink: &mut Sink<'_>) {
    Row { item: jump, sink }.whole("jump", |jump| Some(jump.id));
    Row { item: strafe, sink }.whole("strafe", |(number, _)| Some(number));
    let mut row = Row { item: strafe.map(|(_, strafe)| strafe), sink };
    row.cell("key", |strafe| Some(Cell::Text(keys::names(strafe.key))));
    row.whole("first_frame", |strafe| Some(strafe.first_frame));
    row.whole("frames", |strafe| Some(strafe.frames));
    row.whole("keyed_frames", |strafe| Some(strafe.keyed_frames));
    row.whole("gaining_frames", |strafe| Some(strafe.gaining_frames));
    row.whole("overlap_frames", |strafe| Some(strafe.overlap_frames));
    row.number("gain", 2, |strafe| Some(strafe.gain));
    row.number("loss", 2, |strafe| Some(strafe.loss));
    row.whole("sync", |strafe| Some(strafe.sync_percent()));
    row.number("air_time", 1, |strafe| Some(100.0 * strafe.air_share));
    row.number("width_deg", 1, |strafe| Some(strafe.width_deg));
}

impl Listing {
    /// The header line.
    pub fn header(self) -> String {
        self.lines(None, [Item::default()].into_iter())
    }

    /// The lines of one demo.
    pub fn rows(self, subject: &Subject<'_>) -> String {
        match self {
            Self::Contacts => self.lines(
                Some(subject),
                subject
                    .selection
                    .contacts()
                    .map(|contact| Item { contact: Some(contact), ..Item::default() }),
            ),
            Self::Jumps => self.lines(
                Some(subject),
                subject.selection.jumps().map(|jump| Item { jump: Some(jump), ..Item::default() }),
            ),
            Self::Strafes => {
                let strafes = subject.selection.jumps().flat_map(|jump| {
                    (1..).zip(&jump.strafes).map(move |strafe| Item {
                        contact: None,
                        jump: Some(jump),
                        strafe: Some(strafe),
                    })
                });
                self.lines(Some(subject), strafes)
            }
        }
    }

    fn lines<'a>(self, subject: Option<&Subject<'_>>, items: impl Iterator<Item = Item<'a>>) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for Item { contact, jump, strafe } in items {
            let line = write_line(&mut writer, subject.is_none(), |sink| {
                let mut row = Row { item: subject, sink };
                row.cell("file", |subject| Some(Cell::Text(subject.selection.file.clone())));
                row.cell("map", |subject| Some(Cell::Text(subject.info().map.clone())));
                row.cell("player", |subject| subject.info().player.clone().map(Cell::Text));
                match self {
                    Self::Contacts => contact_cells(contact, sink),
                    Self::Jumps => jump_cells(jump, sink),
                    Self::Strafes => strafe_cells(jump, strafe, sink),
                }
            });
            line.expect("memory takes any line");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}
