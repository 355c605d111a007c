//! The files that the viewer saves, as the command line writes them.

use std::ops::Range;

use super::{Demo, FileKind};
use crate::csv::{self, Listing};
use crate::{Message, html, json};

#[cfg_attr(not(feature = "raster"), allow(unused_variables))]
pub(super) fn write(
    demo: &Demo<'_>,
    kind: FileKind,
    indices: Range<usize>,
    is_dark: bool,
) -> Result<Vec<u8>, Message> {
    let subject = demo.subject;
    let listed = |listing: Listing| (listing.header() + &listing.rows(subject)).into_bytes();
    Ok(match kind {
        FileKind::Report => html::viewer(demo).into_bytes(),
        FileKind::Json => json::analysis(subject).into_bytes(),
        FileKind::Jumps => listed(Listing::Jumps),
        FileKind::Contacts => listed(Listing::Contacts),
        FileKind::Frames => {
            let mut file = Vec::new();
            csv::frames(subject.analysis, indices, &mut file).map_err(Message::verbatim)?;
            file
        }
        #[cfg(feature = "raster")]
        FileKind::Gif => {
            use crate::chart::{Look, animation};
            animation(subject, indices, &Look::ANIMATION.dark(is_dark))
                .map_err(|error| crate::Say::message(&error))?
        }
        #[cfg(not(feature = "raster"))]
        FileKind::Gif => return Err(super::no_such_thing()),
    })
}
