//! Help in English.

use super::Part;
use crate::event::Audience;
use crate::event::Situation::{Crossing, Idle, Pasting, Placing, Revealing, SettingUp};
use crate::input::{Topic, Verb};

pub fn text(part: Part) -> &'static str {
    match part {
        Part::Now(audience) => now(audience),
        Part::More => "Every command: /help all. An example of one: /help pick.",
        Part::Topic(Topic::Draws) => "Draws and games",
        Part::Topic(Topic::Winners) => "Winners and rules",
        Part::Topic(Topic::People) => "People",
        Part::Topic(Topic::Looking) => "Looking back",
        Part::Topic(Topic::Rooms) => "Rooms",
        Part::Topic(Topic::Connection) => "This connection",
        Part::Summary(verb) => summary(verb),
        Part::Example(verb) => example(verb),
    }
}

#[rustfmt::skip]
fn now(audience: Audience) -> &'static str {
    match audience {
        Audience::Menu => "Choose a number. 1 is the room lobby; for your own, all type /join NAME.",
        Audience::Standalone | Audience::Solo => "Separate lists with commas. Rewards can be shortened, as in miss*3,coffee.",
        Audience::Screen => "This connection is a screen, and only watches.",
        Audience::Member(Idle | Pasting | SettingUp) => "The host draws. Whatever you type is chat.",
        Audience::Member(Placing) => "Type a gap's number to place your rung. Other lines are chat.",
        Audience::Member(Revealing) => "Type your name to reveal your result. Other lines are chat.",
        Audience::Member(Crossing) | Audience::Host(Crossing) => "On your turn, type U (up) or D (down). At other times, lines are chat.",
        Audience::Host(Idle) => "You are the host, and draw with these. Other lines are chat.",
        Audience::Host(Pasting) => "Each line that you type now goes into the list.",
        Audience::Host(SettingUp) => "Answer the question. Rewards go like coffee,miss*, and the height can be empty.",
        Audience::Host(Placing) => "Type a gap's number to place your rung, and /go when everyone has.",
        Audience::Host(Revealing) => "Reveal by typing a name, a reward or all.",
    }
}

#[rustfmt::skip]
pub fn summary(verb: Verb) -> &'static str {
    match verb {
        Verb::Pick => "pick N winners; alone, just one",
        Verb::Order => "put everyone in order",
        Verb::Teams => "make N teams",
        Verb::Draw => "draw at once, as in /draw coffee,miss*",
        Verb::Next => "draw again among those who missed",
        Verb::Start => "choose rewards and height, then reveal one by one",
        Verb::Open => "everyone places a rung, as in /open coffee,miss*",
        Verb::Go => "draw the open ladder; NAME gets the last word",
        Verb::Bridge => "cross the bridge in turns",
        Verb::Cancel => "cancel a set-up, a game or a paste",
        Verb::Winners => "everyone who has won so far",
        Verb::Mine => "your own results",
        Verb::Redraw => "take back someone's prize and draw it again",
        Verb::Undo => "take the last step back, or void draw N",
        Verb::Reset => "forget who has won",
        Verb::Set => "the rules: repeat, save, chat and title",
        Verb::Add => "put people on the list, with or without a device",
        Verb::Import => "paste a list from a spreadsheet",
        Verb::End => "finish pasting a list",
        Verb::Kick => "remove people",
        Verb::Free => "end a seat, and keep the person",
        Verb::Host => "hand over to another member",
        Verb::Lock => "keep newcomers out; with list, admit only the list",
        Verb::Unlock => "let newcomers in",
        Verb::Watch => "sit the draws out; the host can mark others absent",
        Verb::Play => "take part again",
        Verb::Name => "give your full name, or change it",
        Verb::Say => "chat, even while a question waits",
        Verb::Who => "who is here; with TEXT, only those who have it",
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
        Verb::Color => "colours, and paths that run down the ladder",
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

#[rustfmt::skip]
fn example(verb: Verb) -> &'static str {
    match verb {
        Verb::Pick => "/pick draws one winner, and /pick 3 coffee draws three for coffee.",
        Verb::Order => "/order gives everyone a place, from 1.",
        Verb::Teams => "/teams 4 makes four teams.\n/teams 4 mix spreads each group of the list evenly over them.",
        Verb::Draw => "In /draw TV,mug*2,miss* there are two mugs, and miss fills the rest.",
        Verb::Next => "After /draw mug,miss*, /next TV,miss* leaves out whoever got the mug.",
        Verb::Start => "After /start, answer its questions, then reveal with a name, a reward or all.",
        Verb::Open => "After /open coffee,miss* everyone types a gap's number, and the host /go.",
        Verb::Go => "/go draws at once.\n/go Jun first lets Jun say anything. Choose whoever doubts most.",
        Verb::Bridge => "/bridge 5 has five cells. It can have 3 to 20, and has 8 otherwise.",
        Verb::Cancel => "/cancel works until the ladder is out.",
        Verb::Winners => "/winners lists each prize, and who has won more than once.",
        Verb::Mine => "/mine lists your wins, and your results in the last ten draws.",
        Verb::Redraw => "/redraw Mina draws Mina's latest prize among those who have not won.",
        Verb::Undo => "/undo takes back the last draw, removal, addition, prize list or reset.\n/undo 3 voids draw 3, and /undo all ends a rehearsal by voiding every win.",
        Verb::Reset => "After /reset everyone can win again. /history stays as it is.",
        Verb::Set => "/set repeat no leaves winners out, and notlast only the latest ones.\n/set save yes stores the list and the winners, and no deletes them.\n/set chat no lets only the host chat.\n/set title TEXT gives the pages up to 60 characters, and none clears it.",
        Verb::Add => "In /add Mina,Jo Kim*3 the *3 gives three tickets.\n/add 1..100 adds numbers, and /add alone reads a name on each line.\n/add all lists every player who is here.",
        Verb::Import => "Type /import, paste the rows, and type /end.\n/import name=2 group=Team tickets=0 chooses the columns; 0 is none.",
        Verb::End => "/end adds the rows that were pasted after /import.",
        Verb::Kick => "/kick Mina,Jun removes two, and /kick all every added name with no seat.",
        Verb::Free => "/free Mina is for an impostor or a lost phone. Mina keeps tickets and wins.\n/free all ends every seat that is held for a dropped browser.",
        Verb::Host => "/host Mina makes Mina the host, if Mina is connected.",
        Verb::Lock => "/lock also hides the room from /rooms.\n/lock list lets only listed names in, and only the list plays.",
        Verb::Unlock => "/unlock lets anyone enter again.",
        Verb::Watch => "/watch takes you out. The host's /watch Mina,Jun marks two absent.",
        Verb::Play => "/play brings you back. The host's /play all brings back all the others.",
        Verb::Name => "/name Michael Stone works at the menu, at the name prompt and in a room.",
        Verb::Say => "/say 2 sends 2 as chat, and not as an answer.",
        Verb::Who => "/who lists everyone in the order of their columns.\n/who sales finds those with that in their name or group.",
        Verb::Ladder => "/ladder 2 is the second page of a wide ladder.",
        Verb::Results => "/results has a line for each player of the latest draw.",
        Verb::Trace => "/trace shows your own path, and /trace Mina shows Mina's.",
        Verb::History => "/history gives the numbers that /receipt takes.",
        Verb::Receipt => "Save the line of /receipt 3 in a file, and check it with sadari verify.",
        Verb::Count => "/count mug*2,miss* tells how many rewards and players there would be.",
        Verb::Join => "Everyone who types /join class-2b meets in that room.",
        Verb::Rooms => "/rooms lists saved rooms too, but no locked ones.",
        Verb::Screen => "/screen lobby enters. The host's bare /screen gives a code for the lock.",
        Verb::Resume => "Type the line that /resume prints in another connection, to move there.",
        Verb::Claim => "/claim takes the word that the server was given with --host-key.",
        Verb::Color => "/color on switches it on, and /color off goes back to plain text.",
        Verb::Lang => "/lang ko switches to Korean.",
        Verb::Charset => "/charset cp949 is for a Korean Windows console with broken text.",
        Verb::Format => "/format json prints one event on each line, for programs.",
        Verb::Width => "/width 120 suits a wide terminal.",
        Verb::Ping => "/ping 1 is answered by pong 1, after all earlier answers.",
        Verb::Help => "/help all lists every command, and /help pick gives an example of one.",
        Verb::Menu => "/menu leaves the room, and forgets your name.",
        Verb::Quit => "/quit closes the connection.",
    }
}
