//! How far the replay may be from the file and still agree with it.
//!
//! Most of that allowance is not here, because it comes from the demo itself: a stored value stands for the
//! interval that the demo's delta tables give it (1/8 u/s and 1/128 unit on a stock server), and two states
//! are compared by those intervals. These constants cover what is left: the engine's 32-bit arithmetic, the
//! client's prediction, and effects too small for the file to show. Speeds are in u/s and lengths in units.

// The engine's arithmetic.

/// The most that one rounding to the engine's 32-bit floats changes a number, as a share of it.
pub(crate) const FLOAT_ROUNDING: f64 = f32::EPSILON as f64 / 2.0;
/// The rounding of an added speed: a few roundings of a number near 250.
pub(crate) const DV_NOISE: f64 = 1e-4;
/// The rounding of a wish direction, in degrees: a few roundings of an angle near 360°.
pub(crate) const DIRECTION_NOISE_DEG: f64 = 1e-4;
/// The rounding of a clipped velocity: some twenty roundings at the highest speed that a file holds.
pub(crate) const CLIP_NOISE: f64 = 0.005;
/// The rounding of a map's normals, which are stored as 32-bit floats, in radians.
pub(crate) const MAP_NORMAL_ERROR: f64 = 1e-6;
/// How far a clip can lift a player off its plane. It zeroes components under 0.1 u/s, which in a command
/// of 20 ms is this far.
pub(crate) const CLIP_LIFT: f64 = 0.002;

// The replay against the file.

/// What a replayed velocity may miss by, beyond the stored intervals. It is a quarter of a stock step: room
/// for what the replay knows only roughly, such as recoil, at little cost in light clips.
pub(crate) const VELOCITY_SLACK: f64 = 0.03;
/// What the rounding of a base velocity adds to that. It is the diagonal of a stock step.
pub(crate) const PUSH_ROUNDING: f64 = 0.22;

/// What a replayed origin may miss by: half a stock step.
pub(crate) const ORIGIN_SLACK: f64 = 0.004;
/// How closely the map must reproduce the velocity of a step between two of the server's states, on every
/// axis. Two stock intervals, one of them turned by a plane, add up to 0.17, and the slack comes on top.
pub(crate) const MAPPED_VELOCITY: f64 = 0.2;
/// The same for the origin. The rounding of the start decides whether a trace hits and stops 1/32 short, and
/// each of the two states adds a stock step.
pub(crate) const MAPPED_ORIGIN: f64 = 0.05;
/// A span with a wider velocity tolerance than this has a prediction at one end. Two of the server's states
/// give 0.25, or up to 0.46 where their components are stored as zero.
pub(crate) const MAX_SERVER_SPAN_TOLERANCE: f64 = 0.5;

// What the file cannot show.

/// A clip lighter than this can pass for free movement. It is the diagonal of the box by which the replay of
/// a free frame may miss at the stock step: 0.18 by 0.18 by 0.155.
pub(crate) const HIDDEN_CLIP: f64 = 0.3;
/// A move that would go less deep than this into a plane clips or not by the rounding of its start. It is a
/// trace's gap of 1/32, and the diagonal of a stock step.
pub(crate) const LIGHT_CLIP_DEPTH: f64 = 0.045;

// The client's prediction.

/// The server rounds each angle to 16 bits and the client does not, which turns the wish direction by up to
/// 2π/65536 radians.
pub(crate) const ANGLE_ROUNDING: f32 = 1e-4;
/// The most that one predicted command differs from the server's. The client neither rounds its move amounts
/// nor knows the fraction of its stamina; one unit of wish speed is worth 0.1 in a command of 10 ms.
pub(crate) const PREDICTION_DRIFT: f32 = 0.11;
/// Friction keeps that difference from growing past what two rounded amounts cost in top speed, which is √2.
pub(crate) const MAX_PREDICTION_DRIFT: f32 = 1.5;

// The fit.

/// What a fitted trajectory may differ from the engine's by, before 32-bit rounding is added: the
/// [`MAX_LINEARISATION_ERROR`] at the best value, and twice that for the rest of the bounds.
pub(crate) const MODEL_SLACK: f64 = 0.003;
/// A linear model that is off by more than this at its own solution is built again there. It is under a
/// hundredth of a stock step.
pub(crate) const MAX_LINEARISATION_ERROR: f64 = 0.001;
/// Two replays are the same move if their velocities and origins differ by less than this.
pub(crate) const SAME_MOVE: f64 = 1e-3;
