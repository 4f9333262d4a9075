//! Answers `/history` and `/receipt`.
//!
//! One task reads for all rooms. Those who ask the same thing share one reading, the rooms take
//! turns, and an answer is built only once. So a whole hall can ask for its receipt at once, and no
//! room can keep another waiting.

mod built;
mod queue;
mod reader;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use queue::{Question, Queue};
use reader::Reader;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::event::{Event, Fault};
use crate::history::History;
use crate::input::{Lookup, RoomName};

/// A disk that hangs must not leave an asker waiting for ever.
const TIMEOUT: Duration = Duration::from_secs(10);

/// How many questions can join the queue during one reading.
const INTAKE: usize = 4096;

type Answer = Result<Event, Fault>;

pub struct Lookups {
    questions: mpsc::Sender<Question>,
}

impl Lookups {
    /// The reading task ends when this is dropped.
    pub fn new(history: Arc<Mutex<History>>) -> Self {
        let (questions, intake) = mpsc::channel(INTAKE);
        tokio::spawn(answer_in_turn(Reader::new(history), intake));
        Self { questions }
    }

    pub async fn answer(&self, room: RoomName, lookup: Lookup) -> Answer {
        let (asker, answer) = oneshot::channel();
        let asking = async {
            self.questions.send(Question { room: room.key(), lookup, asker }).await.ok()?;
            answer.await.ok()
        };
        timeout(TIMEOUT, asking).await.ok().flatten().unwrap_or(Err(Fault::HistoryUnavailable))
    }
}

async fn answer_in_turn(reader: Reader, mut intake: mpsc::Receiver<Question>) {
    let reader = Arc::new(parking_lot::Mutex::new(reader));
    let mut queue = Queue::default();
    loop {
        if queue.is_empty() || !intake.is_empty() {
            let mut arrivals = Vec::new();
            if intake.recv_many(&mut arrivals, INTAKE).await == 0 {
                return;
            }
            for question in arrivals {
                queue.push(question);
            }
        }
        // Whoever asks from now on gets a later reading, and so never misses a draw that they saw.
        let Some((room, lookup, askers)) = queue.pop() else { continue };
        let reader = Arc::clone(&reader);
        let reading = spawn_blocking(move || reader.lock().answer(&room, lookup));
        let answer = reading.await.unwrap_or(Err(Fault::HistoryUnavailable));
        for asker in askers {
            // Some may have left meanwhile.
            let _ = asker.send(answer.clone());
        }
    }
}
