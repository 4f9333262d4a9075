//! The list of solo games.

use super::bridge::BridgeDialogue;
use super::ladder::LadderDialogue;
use super::shape::ShapeDialogue;
use super::solo::Game;
use crate::config::Start;

/// `None` if `start` is not a solo game.
pub fn open(start: Start, name_limit: usize) -> Option<Box<dyn Game>> {
    match start {
        Start::Menu | Start::Room => None,
        Start::Ladder => Some(Box::new(LadderDialogue::Names(name_limit))),
        Start::Bridge => Some(Box::new(BridgeDialogue::Length)),
        Start::Shape => Some(Box::new(ShapeDialogue::Names)),
    }
}
