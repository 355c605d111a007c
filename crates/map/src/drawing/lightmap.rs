//! The light of all faces, packed into one picture.

use glam::DVec2;

/// A face has one sample of light for this many texels each way.
pub(super) const TEXELS: f64 = 16.0;
const WIDTH: usize = 1024;
/// Every browser takes a picture this high. It is ten times what the engine's own atlas holds.
const MAX_HEIGHT: usize = 4096;
const MAX_FACE_SAMPLES: f64 = 256.0;

/// A picture of light.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lightmap {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

/// Filled from left to right, in shelves as high as their highest face.
#[derive(Default)]
pub(super) struct Atlas {
    pixels: Vec<[u8; 3]>,
    left: usize,
    top: usize,
}

impl Atlas {
    /// Takes the light of the face with these corners. A corner's texel, in samples, plus what this returns is
    /// its place in the atlas.
    pub fn add(&mut self, texels: &[DVec2], light: &[u8]) -> Option<DVec2> {
        let low = (texels.iter().copied().reduce(DVec2::min)? / TEXELS).floor();
        let size = (texels.iter().copied().reduce(DVec2::max)? / TEXELS).ceil() - low + 1.0;
        let [width, height] =
            Some(size).filter(|size| size.max_element() <= MAX_FACE_SAMPLES)?.as_usizevec2().into();
        let (samples, _) = light.get(..3 * width * height)?.as_chunks::<3>();
        if self.left + width > WIDTH {
            (self.left, self.top) = (0, self.pixels.len() / WIDTH);
        }
        let bottom = Some(self.top + height).filter(|&bottom| bottom <= MAX_HEIGHT)?;
        self.pixels.resize(self.pixels.len().max(bottom * WIDTH), [0; 3]);
        for (row, samples) in (self.top..).zip(samples.chunks(width)) {
            self.pixels[row * WIDTH + self.left..][..width].copy_from_slice(samples);
        }
        let corner = DVec2::new(self.left as f64, self.top as f64);
        self.left += width;
        Some(corner + 0.5 - low)
    }

    pub fn finish(self) -> Option<Lightmap> {
        let height = self.pixels.len() / WIDTH;
        (height > 0).then_some(Lightmap { width: WIDTH, height, pixels: self.pixels })
    }
}
