//! What an animation shows, and for how long.

use crate::figure::Figure;

/// Of a longer stretch, every second or third frame is shown.
#[cfg(feature = "raster")]
const MAX_PICTURES: usize = 300;
/// And so at a higher frame rate than this.
#[cfg(feature = "raster")]
const MAX_PICTURES_PER_S: f64 = 100.0;
/// In hundredths of a second: the rest at the highlight, and that at the end.
#[cfg(feature = "raster")]
const RESTS: [u16; 2] = [120, 250];

#[cfg_attr(not(feature = "raster"), expect(dead_code, reason = "only a GIF has a length and a pace"))]
pub(super) trait Storyboard {
    /// How many frames it has, which is at least one, and how long they last in the game.
    fn length(&self) -> (usize, f64);

    /// How long a picture stays, in hundredths of a second. At 100 fps the game is that many times faster.
    fn delay(&self) -> u16 {
        6
    }

    fn figure(&self, at: usize) -> Figure;

    /// The frame that says most, where the animation rests.
    fn highlight(&self) -> usize {
        self.length().0 - 1
    }

    /// The frames that get a picture, each with its delay.
    #[cfg(feature = "raster")]
    fn pictures(&self) -> Vec<(usize, u16)> {
        let (count, seconds) = self.length();
        let per_picture = (count as f64 / (seconds * MAX_PICTURES_PER_S).max(1.0)).round() as usize;
        let step = per_picture.max(count.div_ceil(MAX_PICTURES - 2)).max(1);
        let rests = [self.highlight(), count - 1].into_iter().zip(RESTS);
        let pictures: std::collections::BTreeMap<usize, u16> =
            (0..count).step_by(step).map(|at| (at, self.delay())).chain(rests).collect();
        pictures.into_iter().collect()
    }
}
