//! One conversation: lines in, answers and events out.

use crate::{audience::Peer, keeper::Keeper, rpc};
use pocketkin_protocol::{ErrorCode, LONGEST_LINE, Refusal};
use std::{cell::RefCell, io, rc::Rc};
use tokio::{
    io::{AsyncBufReadExt, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader},
    sync::mpsc::Receiver,
};

/// A plugin is heard at most 20 times a second.
const PLUGIN_PACE: std::time::Duration = std::time::Duration::from_millis(50);

pub enum Line {
    Whole(Vec<u8>),
    TooLong,
}

/// Splits a stream into lines, and holds no more of one than its limit.
pub struct Lines<R> {
    reader: BufReader<R>,
    longest: usize,
    line: Vec<u8>,
    /// Whether the rest of a line that was too long is still arriving.
    skipping: bool,
}

impl<R: AsyncRead + Unpin> Lines<R> {
    pub fn new(reader: R, longest: usize) -> Self {
        Self {
            reader: BufReader::with_capacity(4096, reader),
            longest,
            line: vec![],
            skipping: false,
        }
    }

    /// Loses nothing if it is cancelled.
    pub async fn next(&mut self) -> Option<Line> {
        loop {
            let bytes = self.reader.fill_buf().await.unwrap_or_default();
            if bytes.is_empty() {
                return (!self.line.is_empty())
                    .then(|| Line::Whole(std::mem::take(&mut self.line)));
            }
            let end = bytes.iter().position(|byte| *byte == b'\n');
            let (part, used) = end.map_or((bytes, bytes.len()), |end| (&bytes[..end], end + 1));
            if !self.skipping {
                self.line.extend_from_slice(part);
            }
            self.reader.consume(used);
            if self.line.len() > self.longest {
                (self.line, self.skipping) = (vec![], end.is_none());
                return Some(Line::TooLong);
            }
            if end.is_some() && !std::mem::take(&mut self.skipping) {
                return Some(Line::Whole(std::mem::take(&mut self.line)));
            }
        }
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
    let mut lines = Lines::new(input, LONGEST_LINE);
    let talk = async {
        loop {
            tokio::select! {
                biased;
                Some(event) = inbox.recv() => output.write_all(event.as_bytes()).await?,
                line = lines.next() => {
                    let answer = match line {
                        None => return io::Result::Ok(()),
                        Some(Line::Whole(line)) => rpc::answer(&mut keeper.borrow_mut(), peer, &line),
                        Some(Line::TooLong) => {
                            let why = "that line is over 1 MiB, and was skipped";
                            Some(rpc::refusal_line(&Refusal::new(ErrorCode::LIMIT, why)))
                        }
                    };
                    output.write_all(answer.unwrap_or_default().as_bytes()).await?;
                    // A peer that always has another line ready must not starve the rest.
                    match peer.plugin {
                        Some(_) => tokio::time::sleep(PLUGIN_PACE).await,
                        None => tokio::task::yield_now().await,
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
