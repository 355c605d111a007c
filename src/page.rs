//! What the browser's viewer needs of the library.

use kzdem_map::Map;
use kzdem_report::viewer::Demo;
use kzdem_report::{Coaching, Pairing, Subject, html};

use crate::content::Content;
use crate::walk::{self, Leaf};
use crate::{Analysed, Error, Fault, Source, maps, names};

impl Analysed {
    /// The map of each of its levels, where that was found.
    pub fn maps(&self) -> Vec<Option<&Map>> {
        (0..self.analysis().timeline().info().segments.len()).map(|level| self.map(level)).collect()
    }

    /// One HTML file that replays the demo in its map, with the lines of `coaching`, the review of its run
    /// and, given a `pairing`, the race against another. The review may take some seconds.
    pub fn report(
        &self,
        subject: &Subject<'_>,
        coaching: &Coaching,
        pairing: Option<&Pairing<'_>>,
    ) -> String {
        let review = subject.best_run().map(|run| self.review(run));
        html::viewer(&Demo {
            subject,
            maps: &self.maps(),
            coaching,
            review: review.as_ref(),
            pairing,
            others: &[],
        })
    }
}

impl Source {
    /// The same file as one that lay in a folder, so that it is no failure if it holds no demo.
    #[must_use]
    pub fn found_in_folder(mut self) -> Self {
        self.is_found = true;
        self
    }

    /// Gives `visit` the name, the file and the checksum of each map that it is or holds, for a caller that
    /// keeps maps itself. Returns the source unless it is itself a map, to be [unpacked](crate::Reader::unpack).
    pub fn give_maps(mut self, mut visit: impl FnMut(Result<(&str, &[u8], u32), Error>)) -> Option<Self> {
        let (mut has_maps, mut is_map) = (false, false);
        walk::walk(self.name(), self.bytes(), &maps::may_hold_map, &mut |Leaf { name, bytes, is_member }| {
            if !names::is_map(&name)
                && !bytes.as_ref().is_ok_and(|bytes| Content::of(&name, bytes) == Content::Map)
            {
                return;
            }
            (has_maps, is_map) = (true, !is_member);
            let parsed =
                bytes.and_then(|bytes| Ok((Map::parse(&bytes).map_err(Fault::from)?.checksum(), bytes)));
            match parsed {
                Ok((checksum, bytes)) => visit(Ok((&name, &bytes, checksum))),
                Err(fault) => visit(Err(fault.in_file(name))),
            }
        });
        self.gave_maps = has_maps;
        (!is_map).then_some(self)
    }
}
