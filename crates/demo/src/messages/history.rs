//! The ring of earlier packets that deltas are based on.

const RING_SIZE: usize = 256;

/// One value for each of the last 256 packets.
#[derive(Debug)]
pub(crate) struct History<T> {
    ring: Vec<(Option<i32>, T)>,
    latest: usize,
}

impl<T: Default> Default for History<T> {
    fn default() -> Self {
        Self { ring: std::iter::repeat_with(Default::default).take(RING_SIZE).collect(), latest: 0 }
    }
}

impl<T> History<T> {
    /// The value that packet `sequence` names by the low byte of its base's sequence.
    pub fn base(&self, sequence: i32, low_byte: u8) -> Option<&T> {
        let (stored, value) = &self.ring[usize::from(low_byte)];
        // A lost packet leaves the value of 256 packets earlier in its place.
        (0..RING_SIZE as i32).contains(&sequence.wrapping_sub((*stored)?)).then_some(value)
    }

    /// The value stored last: the best stand-in for a base that was lost.
    pub fn latest(&self) -> &T {
        &self.ring[self.latest].1
    }

    /// Stores `value`, and returns the one it replaces so that its memory can be used again.
    pub fn store(&mut self, sequence: i32, value: T) -> T {
        self.latest = sequence as u8 as usize;
        std::mem::replace(&mut self.ring[self.latest], (Some(sequence), value)).1
    }

    /// Stops trusting what was read from packet `sequence`.
    pub fn forget(&mut self, sequence: i32) {
        self.ring[sequence as u8 as usize].0 = None;
    }

    pub fn forget_all(&mut self) {
        self.ring.iter_mut().for_each(|(sequence, _)| *sequence = None);
    }
}
