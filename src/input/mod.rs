//! What people can type: lines, commands, lists, answers and tables.

pub mod additions;
pub mod answer;
mod argument;
mod bad_input;
mod claim;
mod code;
mod command;
mod line;
mod list;
mod number;
mod parsers;
mod reward_list;
pub mod roles;
mod room_name;
mod rule;
mod style;
mod syntax;
pub mod table;
mod teams;
mod verb;

pub use bad_input::BadInput;
pub use claim::Claim;
pub use code::{CodeDigest, EnvelopeCode, OwnerCode, ResumeCode};
pub use command::{
    Action, Beginning, Command, Edit, HelpAbout, Import, Lookup, Paste, Question, QuickDraw,
    Request, Role, SecretDraw, Undoing, Whom, WhoseEnvelope, WinnersAsked,
};
pub use line::{Input, Line};
pub use number::number;
pub use reward_list::{RewardList, Tally};
pub use room_name::RoomName;
pub use rule::{Lock, OpensBy, Repeat, Rule};
pub use style::{Charset, Format, Lang, Setting, Style, Width};
pub use syntax::Syntax;
pub use teams::{Division, Teams};
pub use verb::{Scope, Topic, Verb};
