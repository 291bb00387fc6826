//! Work that must not hold up input, and how its results get back to the player.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::hints::Finding;
use super::{Reply, Session};

/// Tells a front end that there is something to collect.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A front end that can be woken waits this long before it gets on with drawing.
const PATIENCE: Duration = Duration::from_millis(2);

pub enum News {
    /// The answer to a command.
    Answer(Reply),
    /// Something that the player did not ask about.
    Alert(Reply),
    Hint(Finding),
}

#[derive(Clone)]
pub struct Postbox {
    sender: Sender<News>,
    waker: Option<Waker>,
}

impl Postbox {
    pub fn post(&self, news: News) {
        // If the session is gone, so is anyone to tell.
        let _ = self.sender.send(news);
        self.waker.iter().for_each(|wake| wake());
    }
}

pub struct Background {
    pub postbox: Postbox,
    inbox: Receiver<News>,
}

impl Default for Background {
    fn default() -> Self {
        let (sender, inbox) = channel();
        Self { postbox: Postbox { sender, waker: None }, inbox }
    }
}

impl Session {
    /// From now on slow commands return at once, and `waker` is called when [`Self::collect`] has their answer.
    pub fn answer_later(&mut self, waker: Waker) {
        self.background.postbox.waker = Some(waker);
    }

    /// Whatever background work has to say.
    pub fn collect(&mut self) -> Option<Reply> {
        let news = self.background.inbox.try_recv().ok()?;
        Some(self.read_news(news).then(self.collect().unwrap_or_default()))
    }

    /// Waits for the answer to work that has just been started. Says `meanwhile` if it is to come later.
    pub(super) fn await_answer(&mut self, meanwhile: &str) -> Reply {
        let patience = if self.background.postbox.waker.is_some() { PATIENCE } else { Duration::MAX };
        let mut reply = Reply::default();
        while let Ok(news) = self.background.inbox.recv_timeout(patience) {
            let is_answer = !matches!(news, News::Alert(_));
            reply = reply.then(self.read_news(news));
            if is_answer {
                return reply;
            }
        }
        reply.then(Reply::aside(meanwhile))
    }

    fn read_news(&mut self, news: News) -> Reply {
        match news {
            News::Answer(reply) | News::Alert(reply) => reply,
            News::Hint(finding) => self.receive_hint(finding),
        }
    }
}
