//! The rules: small types that cannot hold an invalid value, and know no wording or I/O.

mod bridge;
mod chance;
mod conditions;
mod draw;
mod entry;
mod invalid;
mod ladder;
mod method;
mod name;
mod players;
mod prize;
mod reward;
mod seating;
mod secret;
mod strategy;
mod terms;

pub use bridge::{Bridge, BridgeGame, BridgeLength, Pattern, Progress, Side, Step};
pub use chance::{Dice, Entropy};
pub use conditions::{Conditions, LastWord, PlacedRung};
pub use draw::{Draw, Lineup};
pub use entry::{Entry, IdHash, Tickets};
pub use invalid::Invalid;
pub use ladder::{Height, Ladder, Row};
pub use method::Method;
pub use name::Name;
pub use players::Players;
pub use prize::Prize;
pub use reward::{Reward, Rewards, spells_blank, winners_by_reward};
pub use seating::{BadRules, CannotKeepApart, Seating, Shape};
pub use secret::{Commitment, Secret};
pub use strategy::{
    CoinFlip, Fair, Layout, Open, RungPattern, Strategy, placed_rows, placed_rows_on,
};
pub use terms::{Agreement, Contender, Key, Terms};
