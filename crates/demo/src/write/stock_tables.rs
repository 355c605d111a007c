//! The delta tables that the writer uses: the fields this crate reads, at a stock server's precision.

use crate::messages::delta::Description;
use crate::messages::delta::kind::{ANGLE, FLOAT, INTEGER, SIGNED, STRING};
use crate::messages::tables::TableId;

pub(crate) fn descriptions(table: TableId) -> Vec<Description<'static>> {
    let describe = |name: &'static str| {
        let (kind, bits, pre_multiplier) = match name.split('[').next().unwrap_or(name) {
            "origin" if table == TableId::ClientData => (FLOAT | SIGNED, 21, 128.0),
            "origin" | "velocity" | "basevelocity" => (FLOAT | SIGNED, 16, 8.0),
            "punchangle" => (FLOAT | SIGNED, 21, 8192.0),
            "angles" => (ANGLE, 16, 1.0),
            "view_ofs" => (FLOAT | SIGNED, 10, 4.0),
            "maxspeed" => (FLOAT, 16, 10.0),
            "gravity" => (FLOAT | SIGNED, 16, 32.0),
            "friction" => (FLOAT | SIGNED, 16, 8.0),
            "fuser2" | "health" => (FLOAT, 14, 1.0),
            "flags" => (INTEGER, 32, 1.0),
            "physinfo" => (STRING, 1, 1.0),
            "bInDuck" | "usehull" => (INTEGER, 1, 1.0),
            "flDuckTime" | "waterjumptime" | "modelindex" => (INTEGER, 12, 1.0),
            _ => (INTEGER, 4, 1.0),
        };
        Description { name: name.as_bytes(), kind, bits, pre_multiplier, post_multiplier: 1.0 }
    };
    table.slot_names().iter().copied().map(describe).collect()
}
