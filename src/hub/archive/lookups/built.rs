//! The latest answers, kept for whoever asks next.

use std::collections::VecDeque;

use super::Answer;
use crate::event::Event;

const MOST_ANSWERS: usize = 64;
/// The newest receipt is kept even if it alone is larger.
const MOST_RECEIPT_BYTES: usize = 8 << 20;

/// The rows from which an answer was built.
#[derive(Clone, PartialEq, Eq)]
pub enum Subject {
    Receipt(u64),
    /// Newest first.
    List(Vec<u64>),
}

/// Oldest first.
#[derive(Default)]
pub struct Built(VecDeque<(Subject, Answer)>);

impl Built {
    pub fn get(&self, subject: &Subject) -> Option<Answer> {
        self.0.iter().find(|(known, _)| known == subject).map(|(_, answer)| answer.clone())
    }

    pub fn keep(&mut self, subject: Subject, answer: Answer) {
        self.0.push_back((subject, answer));
        while self.0.len() > MOST_ANSWERS
            || (self.0.len() > 1 && self.receipt_bytes() > MOST_RECEIPT_BYTES)
        {
            self.0.pop_front();
        }
    }

    fn receipt_bytes(&self) -> usize {
        let bytes = |(_, answer): &(Subject, Answer)| match answer {
            Ok(Event::Receipt(json)) => json.as_str().len(),
            _ => 0,
        };
        self.0.iter().map(bytes).sum()
    }
}
