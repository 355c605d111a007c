//! What a reader asks for.

bitflags::bitflags! {
    /// What a [`Decoder`](crate::Decoder) should decode beyond the few messages that cost nothing.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Interest: u32 {
        /// [`Message::ClientData`].
        const CLIENT_DATA = 1;
        /// [`Message::Text`].
        const TEXT = 1 << 1;
        /// [`Message::User`].
        const USER_MESSAGES = 1 << 2;
        /// The recorder's own entity, in [`Decoder::entities`](crate::Decoder::entities).
        const OWN_ENTITY = 1 << 3;
        /// Every entity, in [`Decoder::entities`](crate::Decoder::entities).
        const ENTITIES = 1 << 4;
    }
}
