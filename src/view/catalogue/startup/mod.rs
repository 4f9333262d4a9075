//! What the server prints when it starts.

mod en;
mod ko;

use crate::input::Lang;

pub struct Words {
    pub config: &'static str,
    pub history: &'static str,
    pub listed: &'static str,
    pub lobby_saved: &'static str,
    pub lobby_not_saved: &'static str,
    pub added_from_file: &'static str,
    pub not_in_file: &'static str,
    pub not_in_file_remedy: &'static str,
    pub reading: &'static str,
    pub no_config: &'static str,
    pub no_history: &'static str,
    pub seeded: &'static str,
    pub telnet_hint: &'static str,
    pub invite: &'static str,
    pub local_only: &'static str,
    pub other_addresses: &'static str,
    pub projector: &'static str,
    pub stop: &'static str,
}

pub fn words(lang: Lang) -> Words {
    match lang {
        Lang::Ko => ko::WORDS,
        Lang::En => en::WORDS,
    }
}
