//! Prompts and the lines of games and rooms, in English.

use super::{Phrase, first_of, groups, names};
use crate::event::{Cancellation, Few, Imported, Parting, Prompt, SecretListing};
use crate::game::Name;
use crate::input::{Lock, Repeat, Role};
use crate::view::catalogue::errors::en::story;
use crate::view::catalogue::{counted, name_lines};

#[rustfmt::skip]
pub fn prompt(prompt: Prompt) -> String {
    let text = match prompt {
        Prompt::Menu => "Enter a number. (help: /help)",
        Prompt::Name => "Enter your name. (up to 5 characters)",
        Prompt::Length => "Enter the length of the bridge.",
        Prompt::Move => "Choose where to step. (up: U, down: D)",
        Prompt::Retry => "Do you want to try again? (retry: R, quit: Q)",
        Prompt::Names => "Enter the players' names. (separate them with commas)",
        Prompt::Rewards => "Enter the rewards. (separate them with commas)",
        Prompt::Height => "How many rows should the ladder have?",
        Prompt::Query => "Whose result do you want to see? (everyone: all)",
        Prompt::Room => "Enter the name of a room. (go back: /cancel)",
        Prompt::Import => "Paste the rows of your list. (finish: /end, go back: /cancel)",
        Prompt::Add => "Type or paste the names to add, one on each line. (finish: an empty line)",
        Prompt::Rung(gaps) => return format!("Type the number of the gap for your rung. (1-{gaps})"),
        Prompt::Word => "Type the last word. Anything will do, and it changes the result.",
    };
    text.into()
}

#[rustfmt::skip]
pub fn phrase(phrase: Phrase) -> String {
    let players = |count| counted(count, "player");
    match phrase {
        Phrase::Bye(Parting::Quit) => "Goodbye.".into(),
        Phrase::Bye(Parting::Kicked) => "The host removed you from the room.".into(),
        Phrase::Bye(Parting::Replaced) => "Your seat was resumed elsewhere. Closing this connection.".into(),
        Phrase::Bye(Parting::Shutdown) => "The server is shutting down. Goodbye.".into(),
        Phrase::Bye(Parting::Freed) => "The host freed this seat. If the name is yours, you can enter under it again.".into(),
        Phrase::NoRooms => "No room is open. Open one with /join NAME.".into(),
        Phrase::Listing(it) => format!("[{}] ({}, host: {}){}", it.room.as_str(), players(it.count), host(&it.host), if it.is_saved { " saved" } else { "" }),
        Phrase::Welcome(it) => format!(
            "You are in [{}]. ({}, host: {})\nSeal: {}",
            it.room.as_str(), players(it.count), host(&it.host.as_ref().map(|host| host.name.clone())), it.commitment.shown(),
        ),
        Phrase::Code(code) => format!("To take this seat from another connection: /resume {code}"),
        Phrase::ScreenCode(room, code) => format!("For a screen to enter even through the lock: /screen {room} {code}"),
        Phrase::Joined(few, count) => format!("{} joined. ({})", subject(few), players(count)),
        Phrase::Left(few, count) => format!("{} left. ({})", subject(few), players(count)),
        Phrase::NewHost(name) => format!("{name} is now the host."),
        Phrase::OwnersCode(code) => format!("  This room is yours. Your private code, for another device: /claim {code}"),
        Phrase::NotListed(near) => format!("  You are not on the list under this name, so you would play twice. If you are on it, type: {}", name_lines(near)),
        Phrase::Renamed(from, to) => format!("{from} is now called {to}."),

        Phrase::Members(count) => format!("In this room ({count})"),
        Phrase::Found(count) => format!("Found ({count})"),
        Phrase::HostTag => "host".into(),
        Phrase::RoleTag(Role::Player) => "player".into(),
        Phrase::RoleTag(Role::Watcher) => "watcher".into(),
        Phrase::AbsentTag => "absent".into(),
        Phrase::Tickets(tickets) => format!("{tickets} tickets"),
        Phrase::AddedTag => "no device".into(),
        Phrase::AwayTag => "disconnected".into(),
        Phrase::ListedAs(name) => format!("listed as {name}"),
        Phrase::Became(name, Role::Player, count) => format!("{name} is playing. ({})", players(count)),
        Phrase::Became(name, Role::Watcher, count) => format!("{name} is watching. ({})", players(count)),
        Phrase::SeveralBecame { changed, role: Role::Player, count } => format!("{changed} more are playing. ({})", players(count)),
        Phrase::SeveralBecame { changed, role: Role::Watcher, count } => format!("{changed} more are sitting out. ({})", players(count)),
        Phrase::Absent(name, count) => format!("{name} is marked absent. ({})", players(count)),
        Phrase::Added { added, count } => format!("Added {}. ({})", counted(added, "name"), players(count)),
        Phrase::Imported(it) => imported(it),
        Phrase::Updated(old, new) => format!("{} was already here: [{}] x{} -> [{}] x{} (if that is someone else, /add them)", old.name, old.group, old.tickets, new.group, new.tickets),

        Phrase::Lock(Lock::Closed) => "The room is locked. Nobody new can enter.".into(),
        Phrase::Lock(Lock::Open) => "The room is unlocked. Anyone can enter.".into(),
        Phrase::Lock(Lock::List) => "The room is locked. Only those on the list can enter, and only they play.".into(),
        Phrase::Rules(repeat, save) => format!("Rules: {}, {}", repeat_rule(repeat), if save { "the room is saved (save yes)" } else { "the room is not saved (save no)" }),
        Phrase::ChatOff => "Only the host can chat. (chat no)".into(),
        Phrase::OpensByName => "A name is enough to open its envelope. (envelopes name)".into(),
        Phrase::Title(title) => format!("Title: {title}"),
        Phrase::Apart(0) => "Nobody is kept apart. To add a set: /apart Ann,Ben".into(),
        Phrase::Apart(sets) => format!("Kept out of one team, and from giving to each other ({sets}):"),

        Phrase::Count(tally) => format!("{} for {}.", counted(tally.rewards, "reward"), players(tally.players)),
        Phrase::Started(few) => match few.unnamed() {
            0 => format!("The draw begins. ({}: {})", players(few.total), names(few)),
            more => format!("The draw begins. ({}: {} and {more} others)", players(few.total), names(few)),
        },
        Phrase::Cancelled(Cancellation::ByHost, _) => "The host cancelled the draw.".into(),
        Phrase::Cancelled(Cancellation::HostChanged, _) => "The host changed, so the draw is cancelled.".into(),
        Phrase::Cancelled(Cancellation::NotStored, next) => format!("The unstored draw is cancelled. Next seal: {next}"),
        Phrase::Cancelled(Cancellation::Shutdown, _) => "The server is stopping, so the draw is cancelled.".into(),
        Phrase::Terms(terms, None) => format!("Terms: {terms}"),
        Phrase::Terms(terms, Some(name)) => format!("Terms: {terms}\nWaiting for the last word from {name}."),
        Phrase::Rewards(list) => format!("Rewards: {list}"),
        Phrase::Copies(reward, count) => format!("{reward} x{count}"),
        Phrase::Rung { name, gap, placed, of } => format!("{name} placed a rung in gap {gap}. ({placed}/{of})"),
        Phrase::Word(name, text) => format!("The last word, from {name}: {text}"),
        Phrase::Ladder | Phrase::Shape => "Ladder".into(),
        Phrase::PathOf(name) => format!("Down goes {name}."),
        Phrase::Part(it, pages) => format!(
            "(Part of the ladder: columns {}-{} of {}. The rest: /ladder 1-{})",
            it.columns.start + 1, it.columns.end, it.total(), pages,
        ),
        Phrase::Results => "Results".into(),
        Phrase::NothingRevealed => "(nothing has been revealed yet)".into(),
        Phrase::People(count) => count.to_string(),
        Phrase::MoreRewards(count) => format!("({count} more not shown. Everything: /results, /receipt)"),
        Phrase::Repeats(0) => "No two of them have been teammates before.".into(),
        Phrase::Repeats(pairs) => format!("Pairs who have been teammates before: {pairs}"),
        Phrase::Finished(id, next) => format!("Draw #{id} is over. Next seal: {next}"),

        Phrase::Prizes => "Prizes, in the order of drawing".into(),
        Phrase::Prize(it) => format!("{} x{} ({} left){}", it.reward, it.count, it.left, groups(it, "for")),
        Phrase::NoPrizes => "There is no prize list. Make one with /prizes Mug*10,TV or /import prizes.".into(),
        Phrase::UpNext(it) => format!("Up next: {} x{}{}", it.reward, it.left, groups(it, "for")),
        Phrase::NothingUpNext => "No prize is left to draw.".into(),
        Phrase::NoWinners => "Nobody has won yet.".into(),
        Phrase::NoWinnersSinceOpening => "This room was not saved, so it knows no winners from before it opened.\n  Its earlier draws: /history".into(),
        Phrase::Winners(count) => format!("Winners ({count})"),
        Phrase::OlderWins(count) => format!("({count} older wins are in sadari history --winners)"),
        Phrase::WonAs(name) => format!("won as {name}"),
        Phrase::MarkedForfeited(text) => format!("{text} (forfeited)"),
        Phrase::MarkedVoid(text) => format!("(void) {text}"),
                Phrase::Times(name, count) => format!("{name} x{count}"),
                Phrase::Tally(reward, times) => format!("In all, {reward}: {times}"),
        Phrase::NoOwnResults => "You have no results yet.".into(),
        Phrase::OwnResults => "Your results".into(),
        Phrase::NoHistory => "This room has no finished draws yet.".into(),
        Phrase::Forfeited { id, name, reward } => format!("{name} forfeits {reward} from draw #{id}, and it is drawn again."),
        Phrase::StepOf(name) => format!("(That was done by {name}.)"),
        Phrase::Reset => "The list of winners was emptied. Everyone can win again.".into(),

        Phrase::Sealed(SecretListing { id, .. }, next) => format!("Draw #{id} is sealed. Nobody, not even the host, sees any result but their own.\nNext seal: {next}"),
        Phrase::GivesTo(id, name, receiver) => format!("[Envelope #{id}] {name}, your gift is for: {receiver}"),
        Phrase::HasDrawn(id, name, reward) => format!("[Envelope #{id}] {name}, you drew: {reward}"),
        Phrase::DrawnAs(name) => format!("At the draw they were called {name}."),
        Phrase::Openings(times) => format!("This envelope was sealed again, and has been opened {times} times in all."),
        Phrase::EnvelopeCode(code) => format!("Write this down. After you leave, only this opens it again: /envelope {code}"),
        Phrase::HandedCode(name, code) => format!("Write down your code, {code}, and clear the screen before you hand it back.\nAgain here: /envelope for {name} {code} | On your own device: /envelope {code}"),
        Phrase::SecretPending(SecretListing { id, count, .. }) => format!("Secret draw #{id}, envelopes: {count}"),
        Phrase::WereRemoved => "Removed with /kick".into(),
        Phrase::WereReopened => "Opened again after /free".into(),
        Phrase::Invitations => "  Send each their own line. They need it for /envelope unless they have been here since the draw.".into(),
        Phrase::Dealt(roles) => format!("  Dealt: {roles} | /envelope"),
        Phrase::Story(it) => format!("  This envelope was {} | /secret", story(it)),
        Phrase::HaveOpened(count) => format!("Opened ({count})"),
        Phrase::HaveNotOpened(count) => format!("Not yet ({count})"),

        Phrase::BridgeStarted(order, length) => format!("The bridge game begins. (length {length})\nOrder: {}{}", names(order), if order.unnamed() > 0 { format!(" and {} others", order.unnamed()) } else { String::new() }),
        Phrase::Turn(name, attempt) => format!("{name} walks next. (attempt {attempt})"),
        Phrase::Fell(name) => format!("{name} fell."),
        Phrase::Crossed(name) => format!("{name} crossed the bridge!"),
        Phrase::BridgeResult { map, success, attempts } => {
            let outcome = if success { "success" } else { "failure" };
            format!("Final result\n{map}\n\nOutcome: {outcome}\nAttempts: {attempts}")
        }
    }
}

fn host(name: &Option<Name>) -> &str {
    name.as_ref().map_or("nobody", AsRef::as_ref)
}

fn subject(few: &Few) -> String {
    match first_of(few) {
        _ if few.unnamed() == 0 => names(few),
        (first, others) => format!("{first} and {others} others"),
    }
}

fn imported(it: &Imported) -> String {
    let mut columns = format!("names in column {}", it.reading.chosen.name);
    columns.extend(it.reading.chosen.group.map(|column| format!(", groups in {column}")));
    columns.extend(it.reading.chosen.tickets.map(|column| format!(", tickets in {column}")));
    let (read, skipped) =
        (counted(it.reading.people.len(), "name"), counted(it.reading.skipped.len(), "row"));
    let players = counted(it.count, "player");
    format!("Read {read} ({columns}), added {} and skipped {skipped}. ({players})", it.added)
}

fn repeat_rule(repeat: Repeat) -> &'static str {
    match repeat {
        Repeat::Yes => "winners play again (repeat yes)",
        Repeat::No => "winners sit out (repeat no)",
        Repeat::NotLast => "the last winners sit out (repeat notlast)",
    }
}
