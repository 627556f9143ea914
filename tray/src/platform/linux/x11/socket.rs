//! The connection to the server. Left to itself, x11rb polls before each request and reads whenever
//! it is asked for events, and those system calls cost as much as the rest of a frame.

use super::Outcome;
use std::{
    cell::Cell,
    io::{self, IoSlice},
    os::fd::{AsFd, BorrowedFd},
};
use x11rb::{
    reexports::x11rb_protocol::{parse_display::parse_display, xauth::get_auth},
    rust_connection::{DefaultStream, PollMode, RustConnection, Stream},
    utils::RawFdContainer,
};

pub type Server = RustConnection<Socket>;

pub struct Socket {
    stream: DefaultStream,
    is_full: Cell<bool>,
    has_been_read: Cell<bool>,
}

/// With the number of the screen.
pub fn connect() -> Outcome<(Server, usize)> {
    let display = parse_display(None)?;
    let mut connected = Err(io::ErrorKind::NotFound.into());
    for address in display.connect_instruction() {
        connected = connected.or_else(|_| DefaultStream::connect(&address));
    }
    let (stream, (family, address)) = connected?;
    let (name, key) =
        get_auth(family, &address, display.display).ok().flatten().unwrap_or_default();

    let socket = Socket { stream, is_full: Cell::new(false), has_been_read: Cell::new(false) };
    let screen = display.screen.into();
    Ok((Server::connect_to_stream_with_auth_info(socket, screen, name, key)?, screen))
}

impl Socket {
    /// Whether anything has come since this was last asked. If not, no event waits in the connection.
    pub fn has_been_read(&self) -> bool {
        self.has_been_read.take()
    }
}

impl AsFd for Socket {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.stream.as_fd()
    }
}

impl Stream for Socket {
    fn poll(&self, mode: PollMode) -> io::Result<()> {
        if mode.writable() && !self.is_full.take() { Ok(()) } else { self.stream.poll(mode) }
    }

    fn read(&self, buffer: &mut [u8], fds: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.stream.read(buffer, fds).inspect(|_| self.has_been_read.set(true))
    }

    fn write(&self, buffer: &[u8], fds: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(buffer)], fds)
    }

    fn write_vectored(
        &self,
        buffers: &[IoSlice],
        fds: &mut Vec<RawFdContainer>,
    ) -> io::Result<usize> {
        self.stream.write_vectored(buffers, fds).inspect_err(|_| self.is_full.set(true))
    }
}
