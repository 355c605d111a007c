//! A line as the file that `kzdem export` writes.

use kzdem_analysis::Part;
use kzdem_formats::export::Script;

use crate::demo::Demo;
use crate::question::{Ending, Exported};

fn of_part(demo: &Demo<'_>, part: Part, is_perfect: bool) -> Option<Script> {
    let (analysis, coaching) = (demo.subject.analysis(), demo.coaching);
    let (start, human, engine) = match part {
        Part::Jump(id) => {
            let best = coaching.jumps.iter().find(|best| best.jump == id)?;
            (best.start, Some(&best.human), Some(&best.engine))
        }
        Part::Ride(id) => {
            let best = coaching.rides.iter().find(|best| best.ride == id)?;
            (best.start, best.human.as_ref(), best.engine.as_ref())
        }
        Part::Contact(_) | Part::Stretch(..) => return None,
    };
    let settings = *analysis.frame(analysis.indices(part)?.start)?.settings();
    Some(Script::of_line(start, settings, if is_perfect { engine } else { human }?.known()?))
}

pub(super) fn write(demo: &Demo<'_>, line: &Exported, ending: Ending) -> Option<Vec<u8>> {
    let script = match *line {
        Exported::Run => Script::of_run(demo.review?.engine.clone()?),
        Exported::Place { rank } => Script::of_place(demo.place(rank)?.line.as_ref()?),
        Exported::Part { part, is_perfect, .. } => of_part(demo, part, is_perfect)?,
    };
    Some(match ending {
        Ending::Csv => script.csv(),
        Ending::Hltas => script.hltas(),
        Ending::Dat => script.server_replay(),
    })
}
