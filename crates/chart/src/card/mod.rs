//! A result in a few large figures, to post in a chat.

pub(super) mod jump;
mod run;
mod session;
