//! Help in English.

use crate::input::Verb;

#[rustfmt::skip]
pub fn command(verb: Verb) -> &'static str {
    match verb {
        Verb::Pick => "pick N people, as in /pick 1",
        Verb::Order => "put everyone in order",
        Verb::Teams => "make N teams, as in /teams 2",
        Verb::Draw => "draw at once, as in /draw coffee,miss*",
        Verb::Next => "draw among last time's misses, as in /next mug,miss*",
        Verb::Start => "choose rewards and height, then reveal one by one",
        Verb::Cancel => "cancel a draw that is being set up",
        Verb::Add => "add people with no device; alone, paste a column",
        Verb::Kick => "remove someone",
        Verb::Host => "hand over to another member",
        Verb::Lock => "keep newcomers out",
        Verb::Unlock => "let newcomers in",
        Verb::Watch => "sit the draws out",
        Verb::Play => "take part again",
        Verb::Name => "give your full name, or change it",
        Verb::Say => "chat, even while a question waits",
        Verb::Who => "who is here",
        Verb::Ladder => "the latest ladder again",
        Verb::Results => "what has been revealed so far",
        Verb::Trace => "a revealed player's path",
        Verb::History => "this room's last 10 draws",
        Verb::Receipt => "a draw's receipt, to check against its seal",
        Verb::Count => "count rewards without drawing",
        Verb::Join => "enter or open a room",
        Verb::Rooms => "the open rooms",
        Verb::Screen => "watch a room with no name, for a projector",
        Verb::Resume => "show your seat's code, or return with one",
        Verb::Claim => "become the host with the server's key",
        Verb::Lang => "language",
        Verb::Charset => "character set",
        Verb::Format => "output format",
        Verb::Width => "ladder width, 20 to 10000, or 0 for no limit",
        Verb::Ping => "check the connection",
        Verb::Help => "this help",
        Verb::Menu => "leave for the menu",
        Verb::Quit => "end the visit",
    }
}
