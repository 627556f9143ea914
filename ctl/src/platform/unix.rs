//! Stands in for a child process, and hears of the terminal's end.

#![allow(unsafe_code)]

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, c_int};
use std::{
    ffi::{OsStr, OsString},
    io,
    os::unix::process::ExitStatusExt,
    process::{Child, Command, ExitStatus},
    sync::atomic::{AtomicI32, Ordering::SeqCst},
};

static CHILD: AtomicI32 = AtomicI32::new(0);
/// A signal that came before there was a child to pass it to.
static EARLY: AtomicI32 = AtomicI32::new(0);

extern "C" fn pass_on(signal: c_int, info: *mut libc::siginfo_t, _: *mut libc::c_void) {
    // SAFETY: the kernel passes a valid `siginfo_t`, and `kill` is async-signal-safe.
    unsafe {
        // The terminal's keys, which have no sender, reach the child by themselves.
        let by_key = (*info).si_pid() == 0 && matches!(signal, SIGINT | SIGQUIT);
        match CHILD.load(SeqCst) {
            0 => EARLY.store(signal, SeqCst),
            child if !by_key => _ = libc::kill(child, signal),
            _ => {}
        }
    }
}

/// From here on, signals meant for this process go to the child.
pub fn spawn_in_our_place(program: &OsStr, arguments: &[OsString]) -> io::Result<Child> {
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2] {
        // SAFETY: all zeroes is a valid `sigaction`, and the handler has the SA_SIGINFO signature.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action);
            // What is ignored, as under nohup, stays ignored for the child.
            if action.sa_sigaction != libc::SIG_IGN {
                action.sa_sigaction = pass_on as *const () as usize;
                action.sa_flags = libc::SA_SIGINFO | libc::SA_RESTART;
                libc::sigaction(signal, &action, std::ptr::null_mut());
            }
        }
    }
    let child = Command::new(program).args(arguments).spawn()?;
    CHILD.store(child.id() as i32, SeqCst);
    // SAFETY: `kill` takes no pointer, and signal 0 does nothing.
    unsafe { libc::kill(child.id() as i32, EARLY.swap(0, SeqCst)) };
    Ok(child)
}

pub fn wait_in_our_place(child: &mut Child) -> io::Result<ExitStatus> {
    child.wait().inspect(|_| CHILD.store(0, SeqCst))
}

/// By Ctrl-C, whether or not it caught that.
pub fn was_interrupted(status: ExitStatus) -> bool {
    status.signal() == Some(SIGINT) || status.code() == Some(128 + SIGINT)
}

/// Ends as the child did, by the same signal if it was one.
pub fn exit_as(status: ExitStatus) -> ! {
    if let Some(signal) = status.signal() {
        // SAFETY: the limit is a live value, and the other calls take no pointer.
        unsafe {
            libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    std::process::exit(status.code().unwrap_or_else(|| 128 + status.signal().unwrap_or(0)))
}

/// Calls `end` when this process is asked to go, so that it can put the terminal back first.
pub fn on_termination(end: impl Fn() + Send + 'static) {
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])
    {
        std::thread::spawn(move || signals.forever().for_each(|_| end()));
    }
}

extern "C" fn exit_quietly(_: c_int) {
    // SAFETY: `_exit` is async-signal-safe.
    unsafe { libc::_exit(0) }
}

/// Ends this process with status 0, whatever it is blocked on. A thread would cost a prompt more.
pub fn exit_quietly_after(wait: std::time::Duration) {
    let never = libc::timeval { tv_sec: 0, tv_usec: 0 };
    let it_value =
        libc::timeval { tv_sec: wait.as_secs() as _, tv_usec: wait.subsec_micros() as _ };
    // SAFETY: the handler has the signature that `signal` expects, and the timer is a live value.
    unsafe {
        libc::signal(libc::SIGALRM, exit_quietly as *const () as usize);
        libc::setitimer(
            libc::ITIMER_REAL,
            &libc::itimerval { it_interval: never, it_value },
            std::ptr::null_mut(),
        );
    }
}

/// Ends this process once nobody reads its output, which it would otherwise learn only by writing.
pub fn exit_when_unread() {
    let _ = std::thread::Builder::new().spawn(|| {
        // Errors and hang-ups are reported unasked. macOS must be asked for something.
        let mut output =
            libc::pollfd { fd: libc::STDOUT_FILENO, events: libc::POLLHUP, revents: 0 };
        // SAFETY: the pointer is to one live `pollfd`, as the count says.
        while unsafe { libc::poll(&mut output, 1, -1) } < 0 {
            if io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
                return;
            }
        }
        if output.revents & (libc::POLLERR | libc::POLLHUP) != 0 {
            std::process::exit(0);
        }
    });
}
