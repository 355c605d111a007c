//! The files that the viewer saves, as the command line writes them.

use std::ops::Range;

use kzdem_coach::SummedTraining;
use kzdem_formats::csv::{self, Listing};
use kzdem_formats::json;
use kzdem_report::{Message, Subject};

use crate::question::FileKind;

#[cfg_attr(not(feature = "raster"), allow(unused_variables))]
pub(super) fn write(
    subject: &Subject<'_>,
    kind: FileKind,
    indices: Range<usize>,
    is_dark: bool,
) -> Result<Vec<u8>, Message> {
    let listed = |listing: Listing| (listing.header() + &listing.rows(subject)).into_bytes();
    Ok(match kind {
        FileKind::Json => json::analysis(subject, &SummedTraining::of(&subject.selection)).into_bytes(),
        FileKind::Jumps => listed(Listing::Jumps),
        FileKind::Contacts => listed(Listing::Contacts),
        FileKind::Frames => {
            let mut file = Vec::new();
            csv::frames(subject.analysis(), indices, &mut file).map_err(Message::verbatim)?;
            file
        }
        #[cfg(feature = "raster")]
        FileKind::Gif => {
            gif(subject, indices, is_dark).map_err(|error| kzdem_report::Say::message(&error))?
        }
        #[cfg(not(feature = "raster"))]
        FileKind::Gif => return Err(crate::answer::no_such_thing()),
    })
}

/// The animation to share if `indices` are those of a jump, and else the vectors.
#[cfg(feature = "raster")]
fn gif(
    subject: &Subject<'_>,
    indices: Range<usize>,
    is_dark: bool,
) -> Result<Vec<u8>, kzdem_chart::ChartError> {
    use kzdem_analysis::Part;
    use kzdem_chart::{Animation, Look};
    use kzdem_coach::{JumpComparison, Objective};

    let analysis = subject.analysis();
    let contact = analysis.contacts().iter().find(|contact| contact.indices == indices);
    let animation = match analysis.jumps().iter().find(|jump| jump.indices == indices) {
        Some(jump) => Animation::of_jump(
            subject,
            jump,
            JumpComparison::of(analysis, jump, Objective::Distance).ok().as_ref(),
        ),
        None => {
            Animation::vectors(subject, contact.map_or(indices.into(), |contact| Part::Contact(contact.id)))
        }
    };
    animation?.gif(&Look::ANIMATION.dark(is_dark))
}
