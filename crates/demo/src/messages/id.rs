//! The ids of the engine messages that are decoded or written. `skip` knows the others.

pub(crate) const TIME: u8 = 7;
pub(crate) const PRINT: u8 = 8;
pub(crate) const SERVER_INFO: u8 = 11;
pub(crate) const USER_INFO: u8 = 13;
pub(crate) const DELTA_DESCRIPTION: u8 = 14;
pub(crate) const CLIENT_DATA: u8 = 15;
pub(crate) const BASELINES: u8 = 22;
pub(crate) const TEMP_ENTITY: u8 = 23;
pub(crate) const CENTER_PRINT: u8 = 26;
pub(crate) const NEW_USER_MESSAGE: u8 = 39;
pub(crate) const ENTITIES: u8 = 40;
pub(crate) const DELTA_ENTITIES: u8 = 41;
pub(crate) const RESOURCE_LIST: u8 = 43;
pub(crate) const HLTV: u8 = 50;
pub(crate) const DIRECTOR: u8 = 51;
pub(crate) const EXTRA_INFO: u8 = 54;
pub(crate) const FIRST_USER_MESSAGE: u8 = 64;
