//! Everything that can wake the game, on one channel, so that it sleeps while there is nothing to do.

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event::{self, Event};

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub enum Signal {
    Input(Event),
    /// Background work has something to say.
    Woken,
    Suspend,
    Resumed,
    /// The terminal has closed, or the program has been told to end.
    Leave,
}

pub fn listen(sender: &Sender<Signal>) -> io::Result<()> {
    let keys = sender.clone();
    std::thread::spawn(move || {
        while event::read().is_ok_and(|event| keys.send(Signal::Input(event)).is_ok()) {}
        let _ = keys.send(Signal::Leave);
    });
    #[cfg(unix)]
    listen_to_the_system(sender)?;
    Ok(())
}

#[cfg(unix)]
fn listen_to_the_system(sender: &Sender<Signal>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals = signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let (relay, hangup) = (sender.clone(), sender.clone());
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _ = relay.send(match signal {
                SIGCONT => Signal::Resumed,
                SIGTSTP => Signal::Suspend,
                _ => Signal::Leave,
            });
        }
    });
    // A closed terminal may send no signal, and crossterm then reads nothing for ever. Polling for no
    // events at all still reports a hang-up.
    std::thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = hangup.send(Signal::Leave);
        }
    });
    Ok(())
}
