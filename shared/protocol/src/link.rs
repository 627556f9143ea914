//! The client's end of the socket. A Windows pipe has no timeouts, so there a thread does the
//! waiting, and is left behind if it waits too long.

use interprocess::local_socket::{ConnectOptions, GenericFilePath, Stream, prelude::*};
use std::{
    cell::Cell,
    io::{self, BufRead, BufReader, Write},
    path::Path,
    sync::mpsc,
    time::Duration,
};

/// A frozen daemon makes no new instance of its pipe, and Windows would wait for one for ever.
const CONNECT_WITHIN: Duration = Duration::from_secs(3);

pub struct Link {
    /// Gone with the thread, after a timeout.
    stream: Option<BufReader<Stream>>,
    pipe_timeout: Cell<Option<Duration>>,
}

fn within<T: Send + 'static>(
    timeout: Option<Duration>,
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    let Some(timeout) = timeout else { return work() };
    let (sender, result) = mpsc::channel();
    std::thread::Builder::new().spawn(move || drop(sender.send(work())))?;
    result.recv_timeout(timeout).unwrap_or_else(|_| Err(io::ErrorKind::WouldBlock.into()))
}

impl Link {
    pub fn connect(socket: &Path) -> io::Result<Self> {
        let name = socket.to_fs_name::<GenericFilePath>()?.into_owned();
        let connect = || ConnectOptions::new().name(name).connect_sync();
        let stream = within(cfg!(windows).then_some(CONNECT_WITHIN), connect)?;
        Ok(Self { stream: Some(BufReader::new(stream)), pipe_timeout: Cell::new(None) })
    }

    pub fn stream(&self) -> io::Result<&Stream> {
        Ok(self.stream.as_ref().ok_or(io::ErrorKind::NotConnected)?.get_ref())
    }

    pub fn set_timeout(&self, timeout: Option<Duration>) -> io::Result<()> {
        if cfg!(windows) {
            self.pipe_timeout.set(timeout);
            return Ok(());
        }
        self.stream()?.set_recv_timeout(timeout)?;
        self.stream()?.set_send_timeout(timeout)
    }

    pub fn write_line(&mut self, line: String) -> io::Result<()> {
        self.wait_for(|stream| stream.get_mut().write_all((line + "\n").as_bytes()))
    }

    pub fn read_line(&mut self) -> io::Result<String> {
        self.wait_for(|stream| {
            let mut line = String::new();
            stream.read_line(&mut line)?;
            match line.ends_with('\n') {
                true => Ok(line),
                false => Err(io::Error::new(io::ErrorKind::UnexpectedEof, "it hung up")),
            }
        })
    }

    fn wait_for<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut BufReader<Stream>) -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let mut stream = self.stream.take().ok_or(io::ErrorKind::NotConnected)?;
        let (result, stream) = within(self.pipe_timeout.get(), || Ok((work(&mut stream), stream)))?;
        self.stream = Some(stream);
        result
    }
}
