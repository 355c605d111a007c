//! Walks the messages of each packet, keeping what later packets depend on.

use nom::Parser;
use nom::number::complete::u8 as byte;

use super::client_data::{self, ClientData, Precision, Snapshot};
use super::entities::{Entities, Entity};
use super::history::History;
use super::interest::Interest;
use super::message::Message;
use super::sign_on::{ServerInfo, UserInfo};
use super::tables::Tables;
use super::text::{Channel, Text};
use super::{id, skip};
use crate::container::record::{Body, MESSAGES_OFFSET, Record};
use crate::error::{PacketError, PacketFault};
use crate::plain::{array, bytes, padded_string, string};

pub(crate) const VARIABLE_SIZE: u8 = 255;
pub(crate) const USER_MESSAGE_NAME_BYTES: usize = 16;

#[derive(Debug, Clone, Copy)]
struct UserMessage<'a> {
    name: &'a [u8],
    size: u8,
}

/// The name of each user message, with its length.
pub(crate) struct Names(Vec<([u8; USER_MESSAGE_NAME_BYTES], usize)>);

/// Decodes the packets of one demo. Give it every record, in file order.
#[derive(Debug)]
pub struct Decoder<'a> {
    interest: Interest,
    tables: Tables,
    precision: Option<Precision>,
    user_messages: Vec<Option<UserMessage<'a>>>,
    client_data: History<Snapshot>,
    entities: Entities,
    is_hltv: bool,
    messages: Vec<Message<'a>>,
}

impl<'a> Decoder<'a> {
    /// A decoder that does only the work that `interest` needs.
    pub fn new(interest: Interest) -> Self {
        Self {
            interest,
            tables: Tables::default(),
            precision: None,
            user_messages: vec![None; 256],
            client_data: History::default(),
            entities: Entities::default(),
            is_hltv: false,
            messages: Vec::new(),
        }
    }

    /// The messages of `record`; none if it is not a packet.
    ///
    /// # Errors
    /// If the packet is damaged. All its messages are dropped, and the next can be decoded as usual.
    pub fn decode(&mut self, record: &Record<'a>) -> Result<&[Message<'a>], PacketError> {
        self.messages.clear();
        let (Body::Loading(frame) | Body::Network(frame)) = &record.body else { return Ok(&[]) };
        let sequence = frame.sequences.incoming;
        let mut input = frame.messages;
        while let Some((&message_id, body)) = input.split_first() {
            let offset = record.offset + MESSAGES_OFFSET + frame.messages.len() - input.len();
            // Nearly every packet is these three, which need not pass through all that the others do.
            let rest = match message_id {
                id::TIME => self.time(body),
                id::CLIENT_DATA => self.client_data(body, sequence),
                id::ENTITIES | id::DELTA_ENTITIES => {
                    let is_delta = message_id == id::DELTA_ENTITIES;
                    self.entities.read_packet(body, &self.tables, sequence, is_delta, self.interest)
                }
                _ => self.message(message_id, body),
            };
            input = rest.map_err(|fault| {
                self.client_data.forget(sequence);
                self.entities.forget(sequence);
                PacketError { offset, message_id, fault }
            })?;
        }
        Ok(&self.messages)
    }

    /// The precision of [`Message::ClientData`], once the demo has described it.
    pub fn precision(&self) -> Option<Precision> {
        self.precision
    }

    /// The entities of the latest packet that had any, as far as the [`Interest`] asks for them.
    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        self.entities.current()
    }

    /// The recorder's own entity, if the [`Interest`] asks for it.
    pub fn own_entity(&self) -> Option<Entity> {
        self.entities().find(|entity| entity.number == self.entities.own_number())
    }

    /// Lets go of the bytes that it has read, so that they can be overwritten. It needs the names back.
    pub(crate) fn park(self) -> (Decoder<'static>, Names) {
        let copy = |known: &Option<UserMessage<'_>>| {
            let name = known.map_or(&[][..], |known| known.name);
            let mut padded = [0; USER_MESSAGE_NAME_BYTES];
            padded[..name.len()].copy_from_slice(name);
            (padded, name.len())
        };
        let names = Names(self.user_messages.iter().map(copy).collect());
        (self.with_names(|_| &[]), names)
    }

    /// Goes on after [`park`](Self::park).
    pub(crate) fn resume(self, names: &Names) -> Decoder<'_> {
        self.with_names(|id| &names.0[id].0[..names.0[id].1])
    }

    fn with_names<'b>(self, name_of: impl Fn(usize) -> &'b [u8]) -> Decoder<'b> {
        let Self { interest, tables, precision, user_messages, client_data, entities, is_hltv, .. } = self;
        let user_messages = (user_messages.into_iter().enumerate())
            .map(|(id, known)| known.map(|known| UserMessage { name: name_of(id), size: known.size }))
            .collect();
        let messages = Vec::new();
        Decoder { interest, tables, precision, user_messages, client_data, entities, is_hltv, messages }
    }

    fn time(&mut self, input: &'a [u8]) -> Result<&'a [u8], PacketFault> {
        let (rest, time_s) = array(input)?;
        self.messages.push(Message::Time(f32::from_le_bytes(*time_s)));
        Ok(rest)
    }

    fn client_data(&mut self, input: &'a [u8], sequence: i32) -> Result<&'a [u8], PacketFault> {
        if self.is_hltv {
            return Ok(input);
        }
        if !self.interest.contains(Interest::CLIENT_DATA) {
            return client_data::skip(input, &self.tables);
        }
        let rest = client_data::read(input, &self.tables, sequence, &mut self.client_data)?;
        self.messages.push(Message::ClientData(ClientData::from_snapshot(self.client_data.latest())));
        Ok(rest)
    }

    /// Reads any other message and returns what follows it.
    #[inline(never)]
    fn message(&mut self, message_id: u8, input: &'a [u8]) -> Result<&'a [u8], PacketFault> {
        let (rest, message) = match message_id {
            id::PRINT | id::CENTER_PRINT => {
                let channel = if message_id == id::PRINT { Channel::Console } else { Channel::Center };
                string.map(|bytes| self.text(Some(Text { channel, bytes }))).parse(input)?
            }
            id::TEMP_ENTITY => {
                let (rest, text) = skip::temp_entity(input)?;
                (rest, self.text(text.map(|bytes| Text { channel: Channel::Hud, bytes })))
            }
            id::DIRECTOR => {
                let (rest, payload) = counted_bytes(input)?;
                (rest, self.text(Text::from_director(payload)))
            }
            id::USER_INFO => UserInfo::parse.map(|info| Some(Message::UserInfo(info))).parse(input)?,
            id::FIRST_USER_MESSAGE.. => self.user_message(message_id, input)?,
            _ => self.sign_on_message(message_id, input)?,
        };
        self.messages.extend(message);
        Ok(rest)
    }

    fn sign_on_message(&mut self, message_id: u8, input: &'a [u8]) -> Decoded<'a> {
        let rest = match message_id {
            id::SERVER_INFO => {
                let (rest, server) = ServerInfo::parse(input)?;
                self.client_data.forget_all();
                self.entities.start_level(&server);
                return Ok((rest, Some(Message::ServerInfo(server))));
            }
            id::EXTRA_INFO => {
                let (rest, (_fallback_folder, cheats)) = (string, byte).parse(input)?;
                return Ok((rest, Some(Message::Cheats(cheats != 0))));
            }
            id::HLTV => match byte::<_, ()>(input)? {
                (rest, 0) => {
                    self.is_hltv = true;
                    return Ok((rest, Some(Message::Hltv)));
                }
                (rest, 1) => bytes(rest, 10)?.0,
                (_, mode) => return Err(PacketFault::UnknownSubtype(mode)),
            },
            id::DELTA_DESCRIPTION => {
                let rest = self.tables.describe(input)?;
                self.precision = Precision::of(&self.tables);
                rest
            }
            id::NEW_USER_MESSAGE => {
                let (rest, (new_id, size, name)) =
                    (byte, byte, padded_string::<USER_MESSAGE_NAME_BYTES>).parse(input)?;
                self.user_messages[usize::from(new_id)] = Some(UserMessage { name, size });
                rest
            }
            id::BASELINES => self.entities.read_baselines(input, &self.tables)?,
            id::RESOURCE_LIST => {
                skip::resource_list(input, |index, model| self.entities.name_brush_model(index, model))?
            }
            _ => skip::message(message_id, input, &self.tables)?,
        };
        Ok((rest, None))
    }

    fn user_message(&mut self, message_id: u8, input: &'a [u8]) -> Decoded<'a> {
        let UserMessage { name, size } =
            self.user_messages[usize::from(message_id)].ok_or(PacketFault::UnknownMessage)?;
        let (rest, payload) =
            if size == VARIABLE_SIZE { counted_bytes(input)? } else { bytes(input, size.into())? };
        if self.interest.contains(Interest::USER_MESSAGES) {
            self.messages.push(Message::User { name, payload });
        }
        Ok((rest, self.text(Text::from_user_message(name, payload))))
    }

    fn text(&self, text: Option<Text<'a>>) -> Option<Message<'a>> {
        text.filter(|_| self.interest.contains(Interest::TEXT)).map(Message::Text)
    }
}

type Decoded<'a> = Result<(&'a [u8], Option<Message<'a>>), PacketFault>;

/// A one-byte length, then that many bytes.
fn counted_bytes(input: &[u8]) -> Result<(&[u8], &[u8]), PacketFault> {
    let (input, length) = byte::<_, ()>(input)?;
    Ok(bytes(input, length.into())?)
}
