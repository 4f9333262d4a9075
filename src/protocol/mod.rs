//! The vocabulary between people and the server: what can be typed, and what can be answered.

pub mod answer;
mod command;
mod event;
mod fault;
mod line;
mod list;
mod notice;
mod picture;
mod resume_code;
mod reveal;
mod reward_list;
mod room_name;
mod style;

pub use answer::Syntax;
pub use command::{Action, Command, Lookup, QuickDraw, Scope, Verb};
pub use event::{
    Cancellation, Change, Event, Few, Member, Parting, Prompt, Role, RoomListing, Tally, Welcome,
};
pub use fault::Fault;
pub use line::{Input, Line};
pub use notice::{Audience, Notice};
pub use picture::{Fit, Picture};
pub use resume_code::ResumeCode;
pub use reveal::{Form, Group, PastDraw, Reveal, Summary};
pub use reward_list::RewardList;
pub use room_name::RoomName;
pub use style::{Charset, Format, Lang, Setting, Style, Width};

/// Above this many players, each member gets only their part of a ladder, and lists are shortened.
pub const BIG_ROOM: usize = 100;
