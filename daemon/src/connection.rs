//! One conversation: lines in, answers and events out.

use crate::{keeper::Keeper, rpc, subscribers::Peer};
use futures_lite::StreamExt;
use pocketkin_engine::Actor;
use pocketkin_language::render;
use pocketkin_protocol::{ErrorCode, LONGEST_LINE, Refusal};
use std::{cell::RefCell, io, rc::Rc};
use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt},
    sync::mpsc::Receiver,
};
use tokio_util::{
    bytes::{Bytes, BytesMut},
    codec::{AnyDelimiterCodec, AnyDelimiterCodecError, Decoder, FramedRead},
};

/// A plugin or a guest is heard at most 20 times a second.
const PLUGIN_PACE: std::time::Duration = std::time::Duration::from_millis(50);

pub enum Line {
    Whole(Vec<u8>),
    TooLong,
}

/// Splits a stream into lines, and holds no more of one than its limit.
pub fn lines<R: AsyncRead>(reader: R, longest: usize) -> FramedRead<R, LineCodec> {
    let codec = AnyDelimiterCodec::new_with_max_length(b"\n".into(), vec![], longest);
    FramedRead::with_capacity(reader, LineCodec(codec), 4096)
}

/// Makes a line that is too long an item, since an error would end the stream.
pub struct LineCodec(AnyDelimiterCodec);

fn as_line(chunk: Result<Option<Bytes>, AnyDelimiterCodecError>) -> io::Result<Option<Line>> {
    match chunk {
        Ok(chunk) => Ok(chunk.map(|bytes| Line::Whole(bytes.into()))),
        Err(AnyDelimiterCodecError::MaxChunkLengthExceeded) => Ok(Some(Line::TooLong)),
        Err(AnyDelimiterCodecError::Io(error)) => Err(error),
    }
}

impl Decoder for LineCodec {
    type Item = Line;
    type Error = io::Error;

    fn decode(&mut self, buffer: &mut BytesMut) -> io::Result<Option<Line>> {
        as_line(self.0.decode(buffer))
    }

    fn decode_eof(&mut self, buffer: &mut BytesMut) -> io::Result<Option<Line>> {
        as_line(self.0.decode_eof(buffer))
    }
}

/// Runs until the other side leaves or is dropped. One that does not read stalls only itself.
pub async fn converse(
    input: impl AsyncRead + Unpin,
    mut output: impl AsyncWrite + Unpin,
    keeper: &RefCell<Keeper>,
    peer: &Peer,
    mut inbox: Receiver<Rc<str>>,
) {
    let mut lines = lines(input, LONGEST_LINE);
    let talk = async {
        loop {
            tokio::select! {
                biased;
                Some(event) = inbox.recv() => output.write_all(event.as_bytes()).await?,
                line = lines.next() => {
                    let answer = match line.transpose()? {
                        None => return io::Result::Ok(()),
                        Some(Line::Whole(line)) => rpc::answer(&mut keeper.borrow_mut(), peer, &line),
                        Some(Line::TooLong) => {
                            let why = render!("daemon-line-too-long");
                            Some(rpc::refusal_line(&Refusal::new(ErrorCode::LIMIT, why)))
                        }
                    };
                    output.write_all(answer.unwrap_or_default().as_bytes()).await?;
                    // A peer that always has another line ready must not starve the rest.
                    match peer.actor() {
                        Actor::Owner => tokio::task::yield_now().await,
                        _ => tokio::time::sleep(PLUGIN_PACE).await,
                    }
                }
            }
        }
    };

    tokio::select! {
        _ = talk => {}
        () = peer.hang_up.notified() => {}
    }
}
