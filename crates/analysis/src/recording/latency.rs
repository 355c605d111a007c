//! Tells a remote server from the player's own.

use kzdem_demo::Sequences;

use super::DemoInfo;

/// The player's own server sends a packet in every frame. Loading a level may cost a few.
const MIN_LOCAL_RECORDED_SHARE: f64 = 0.98;

/// How many of the server's packets were on time, one command late, and later.
#[derive(Debug, Default)]
pub(super) struct Latency([usize; 3]);

impl Latency {
    /// The player's own server has always answered all but the newest command.
    pub fn count(&mut self, sequences: Sequences) {
        let unanswered = sequences.outgoing.wrapping_sub(sequences.acknowledged);
        self.0[unanswered.clamp(1, 3) as usize - 1] += 1;
    }

    /// A delay of one command counts only together with frames that have no packet.
    pub fn is_remote(&self, info: &DemoInfo) -> bool {
        let [on_time, one_late, later] = self.0;
        let lacks_packets = (info.recorded_frames as f64) < MIN_LOCAL_RECORDED_SHARE * info.frames as f64;
        later > on_time + one_late || later + one_late > on_time && lacks_packets
    }
}
