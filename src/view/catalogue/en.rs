//! English, in plain ASCII so that it survives any terminal.

use super::{Catalogue, Phrase, first_of, names, quote, setting};
use crate::event::{Audience, Cancellation, Fault, Few, Notice, Parting, Prompt};
use crate::game::{Invalid, Name};
use crate::input::BadInput;
use crate::input::{Role, Scope, Verb};

pub struct English;

#[rustfmt::skip]
impl Catalogue for English {
    fn prompt(&self, prompt: Prompt) -> &'static str {
        match prompt {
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
            Prompt::Add => "Type or paste the names to add, one on each line. (finish: an empty line)",
        }
    }

    fn invalid(&self, invalid: &Invalid) -> String {
        match invalid {
            Invalid::BadLength => "The length must be a whole number from 3 to 20.".into(),
            Invalid::BadHeight => "The height must be a whole number from 1 to 200.".into(),
            Invalid::NameEmpty => "The name is empty. Use 1 to 5 visible characters.".into(),
            Invalid::NameTooLong(name) => format!("The name {} is too long. Use at most 5 characters.", quote(name)),
            Invalid::NameHasComma => "A name cannot hold a comma. Use 1 to 5 other characters.".into(),
            Invalid::NameReserved(name) => format!("{} cannot be a name. Use one that is not all and does not start with /.", quote(name)),
            Invalid::NameTaken { name, free } => format!("The name '{name}' is taken. Try '{free}'."),
            Invalid::NoNames => "There are no names. Enter at least one, with commas between them.".into(),
            Invalid::RewardEmpty => "A reward has nothing visible in it. Use 1 to 40 characters.".into(),
            Invalid::RewardTooLong(reward) => format!("The reward {} is too long. Use at most 40 characters.", quote(reward)),
        }
    }

    fn bad_input(&self, bad: &BadInput) -> String {
        match bad {
            BadInput::Invalid(invalid) => self.invalid(invalid),
            BadInput::LineTooLong { limit } => format!("That line is too long. Keep to {limit} bytes."),
            BadInput::BadEncoding => "That line arrived damaged. Please type it again. (Broken text: /charset)".into(),
            BadInput::BinaryMessage => "Binary messages are not read. Send each line as a text message.".into(),
            BadInput::BadChoice => "That is not on the menu. Enter a number from 1 to 4.".into(),
            BadInput::BadMove => "A step must be U (up) or D (down).".into(),
            BadInput::BadRetry => "The answer must be R (retry) or Q (quit).".into(),
            BadInput::EmptyItem { position } => format!("Item {position} is empty. Fill it in, or remove a comma."),
            BadInput::UnclosedQuote { position } => format!("Item {position} opens a quote (\") and never closes it."),
            BadInput::WrongSeparator => "Names have at most 5 characters, with a comma (,) between them, not a space or ;.".into(),
            BadInput::TooManyNames { limit } => format!("There are too many names. Enter at most {limit}."),
            BadInput::RewardCount { players, rewards, can_fill } => {
                let advice = if *can_fill { "miss* fills the places that are left." } else { "Enter one for each." };
                format!("{} for {}. {advice}", counted(*rewards, "reward"), counted(*players, "player"))
            }
            BadInput::BadRepeat { position } => format!("Item {position} is repeated 0 times. Put 1 or more after the *."),
            BadInput::TwoFills => "Only one reward can fill the rest. Give the others a count, as in miss*3.".into(),
            BadInput::MissingComma(item) => format!("If {} is two rewards, put a comma (,) between them. If it is one, put it in quotes (\").", quote(item)),
            BadInput::AmbiguousAmount(amount) => format!("If {} is an amount, put its reward in quotes (\"). If not, add a space after the comma.", quote(amount)),
            BadInput::UnknownCommand(word) => format!("There is no command {}. See /help.", quote(&format!("/{word}"))),
            BadInput::BadArgument(verb) => format!("That is not how the command goes. Usage: {} ({})", verb.usage(), self.command(*verb)),
            BadInput::BadRoomName => "A room name is 1 to 20 letters, digits, - or _, with no spaces.".into(),
        }
    }

    fn fault(&self, fault: &Fault) -> String {
        match fault {
            Fault::Input(bad) => self.bad_input(bad),
            Fault::UnknownQuery(name) => format!("{} is not on the ladder. Enter a player's name, or all.", quote(name)),
            Fault::UnknownName(name) => format!("Nobody is called {}. See /who.", quote(name)),
            Fault::Unavailable(verb) => format!("/{} cannot be used here.", <&str>::from(verb)),
            Fault::BadCount { players } => format!("With {}, the number must be from 1 to {players}.", counted(*players, "player")),
            Fault::BadPage { pages } => format!("There is no such page. Enter a number from 1 to {pages}."),
            Fault::ChatTooLong { characters, bytes } => format!("That message is too long. Keep to {characters} characters and {bytes} bytes."),
            Fault::NotInRoom => "That command works only in a room. Enter one with /join.".into(),
            Fault::AlreadyInRoom => "You are already in that room.".into(),
            Fault::RoomLocked => "That room is locked. Ask its host to unlock it.".into(),
            Fault::RoomFull { limit } => format!("The room cannot hold more than {limit}."),
            Fault::TooManyRooms { limit } => format!("No more rooms can open (the limit is {limit}). Join one from /rooms."),
            Fault::NoHostKey => "This server has no host key. Ask the host to use /host.".into(),
            Fault::WrongKey => "That is not the host key.".into(),
            Fault::WrongCode => "That code is wrong or has expired. Enter by name instead.".into(),
            Fault::NotHost => "Only the host can do that. /who shows who that is.".into(),
            Fault::AlreadyHost => "You are already the host.".into(),
            Fault::NotMember => "A screen only watches. To take part, leave with /menu and enter by name.".into(),
            Fault::NotConnected(name) => format!("{name} is not connected. Choose someone who is."),
            Fault::KickSelf => "You cannot kick yourself. Use /quit to leave.".into(),
            Fault::NoPlayers => "There are no players. Use /play or /add.".into(),
            Fault::NobodyLeft => "No player here drew a miss last time. Use /draw to start afresh.".into(),
            Fault::RoundInProgress => "A draw is under way. Try again when it has ended.".into(),
            Fault::NoRound => "There is no draw to cancel.".into(),
            Fault::DrawStands => "Once the ladder is out, the draw stands. Enter all to reveal it.".into(),
            Fault::NoDraw => "Nothing has been drawn here yet. /history lists earlier draws.".into(),
            Fault::NotRevealed(name) => format!("The result of {name} has not been revealed yet."),
            Fault::UnknownDraw => "This room has no such finished draw. See /history.".into(),
            Fault::StorageFailed => "The draw could not be stored. Check the server's disk and try again.".into(),
            Fault::HistoryUnavailable => "The history cannot be read now. Try again in a moment.".into(),
            Fault::ServerFull => "The server is full. Try again in a moment.".into(),
            Fault::TooManyFromAddress => "Too many connections come from your address. Close one and try again.".into(),
            Fault::TooManyAttempts => "That makes three wrong keys or codes. Closing the connection.".into(),
            Fault::Idle { seconds } => format!("Nothing was typed for {seconds} s. Closing the connection."),
            Fault::TooSlow => "Too many messages are waiting unread. Closing the connection.".into(),
            Fault::Internal => "A fault in the server closed this room. Please connect again.".into(),
        }
    }

    fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::Banner => "This is the ladder server.\n(Korean: /lang ko | Broken text: /charset cp949)".into(),
            Notice::Menu => "1. Draw a ladder together\n2. Draw a ladder alone\n3. Cross the bridge\n4. Only draw a ladder's shape".into(),
            Notice::Help(Audience::Menu) => "Choice 1 is the room lobby. For a room of your own, everyone types /join NAME.".into(),
            Notice::Help(Audience::Standalone | Audience::Solo) => "Separate lists with commas. Rewards can be shortened, as in miss*3,coffee.".into(),
            Notice::Help(Audience::Screen) => "This connection is a screen, and only watches.".into(),
            Notice::Help(Audience::Member) => "Other lines are chat. During a reveal, type your name to show your result.".into(),
            Notice::Help(Audience::Host) => "After /start, reveal with a name, a reward or all. Other lines are chat.".into(),
            Notice::BridgeStarts => "The bridge game begins.".into(),
            Notice::Changed(change) => format!("Setting changed. ({})", setting(*change)),
            Notice::HowToLeave => "That line was dropped. Type /quit to leave.".into(),
            Notice::RewardsMoved => "With fewer rows than players, the rewards were shuffled. The odds are equal.".into(),
            Notice::Predictable => "Warning: this server has a test seed (--seed), so its draws are predictable.".into(),
            Notice::HostHint => "  Pick one: /pick 1 | Your own rewards: /start | Add names: /add | /help\n  After /start, type a name to reveal one result, or all to reveal the rest.".into(),
            Notice::GuestHint { host } => format!("  {host} will draw. Whatever you type is chat. (help: /help)"),
            Notice::KeyAccepted => "Key accepted. You will be the host of the next room that you enter.".into(),
            Notice::TookYourColumn(name) => format!("You took the place that the host had added for {name}."),
            Notice::TookAddedColumn(name) => format!("Someone connected and took the place added for {name}."),
            Notice::ColumnEnded => "The list ended at an empty line, so the names after it were sent as chat. Paste them again with no empty lines, or type /add Mina,Jun.".into(),
            Notice::SittingOut(count) => format!("Only those who drew a miss last time take part. ({count} sitting out)"),
        }
    }

    fn phrase(&self, phrase: Phrase) -> String {
        let players = |count| counted(count, "player");
        match phrase {
            Phrase::Bye(Parting::Quit) => "Goodbye.".into(),
            Phrase::Bye(Parting::Kicked) => "The host removed you from the room.".into(),
            Phrase::Bye(Parting::Replaced) => "Your seat was resumed elsewhere. Closing this connection.".into(),
            Phrase::Bye(Parting::Shutdown) => "The server is shutting down. Goodbye.".into(),
            Phrase::BridgeResult { map, success, attempts } => {
                let outcome = if success { "success" } else { "failure" };
                format!("Final result\n{map}\n\nOutcome: {outcome}\nAttempts: {attempts}")
            }
            Phrase::NoRooms => "No room is open. Open one with /join NAME.".into(),
            Phrase::Listing(it) => format!("[{}] ({}, host: {})", it.room.as_str(), players(it.count), host(&it.host)),
            Phrase::Welcome(it) => format!(
                "You are in [{}]. ({}, host: {})\nSeal: {}",
                it.room.as_str(), players(it.count), host(&it.host), it.commitment.shown(),
            ),
            Phrase::Code(code) => format!("To take this seat from another connection: /resume {code}"),
            Phrase::Joined(few, count) => format!("{} joined. ({})", subject(few), players(count)),
            Phrase::Left(few, count) => format!("{} left. ({})", subject(few), players(count)),
            Phrase::NewHost(name) => format!("{name} is now the host."),
            Phrase::Members(count) => format!("In this room ({count})"),
            Phrase::HostTag => "host".into(),
            Phrase::RoleTag(Role::Player) => "player".into(),
            Phrase::RoleTag(Role::Watcher) => "watcher".into(),
            Phrase::AddedTag => "no device".into(),
            Phrase::AwayTag => "disconnected".into(),
            Phrase::Became(name, Role::Player, count) => format!("{name} is playing. ({})", players(count)),
            Phrase::Became(name, Role::Watcher, count) => format!("{name} is watching. ({})", players(count)),
            Phrase::Added { added, count } => format!("Added {}. ({})", counted(added, "name"), players(count)),
            Phrase::Lock(true) => "The room is locked. Nobody new can enter.".into(),
            Phrase::Lock(false) => "The room is unlocked. Anyone can enter.".into(),
            Phrase::Count(tally) => format!("{} for {}.", counted(tally.rewards, "reward"), players(tally.players)),
            Phrase::Started(few) => match few.unnamed() {
                0 => format!("The draw begins. ({}: {})", players(few.total), names(few)),
                more => format!("The draw begins. ({}: {} and {more} others)", players(few.total), names(few)),
            },
            Phrase::Cancelled(Cancellation::ByHost, _) => "The host cancelled the draw.".into(),
            Phrase::Cancelled(Cancellation::HostChanged, _) => "The host changed, so the draw is cancelled.".into(),
            Phrase::Cancelled(Cancellation::NotStored, next) => format!("The unstored draw is cancelled. Next seal: {next}"),
            Phrase::Cancelled(Cancellation::Shutdown, _) => "The server is stopping, so the draw is cancelled.".into(),
            Phrase::Ladder | Phrase::Shape => "Ladder".into(),
            Phrase::Part(it) => format!(
                "(Part of the ladder: columns {}-{} of {}. The rest: /ladder 1-{})",
                it.columns.start + 1, it.columns.end, it.total(), it.big_pages(),
            ),
            Phrase::Results => "Results".into(),
            Phrase::NothingRevealed => "(nothing has been revealed yet)".into(),
            Phrase::People(count) => count.to_string(),
            Phrase::MoreRewards(count) => format!("({count} more not shown. Everything: /results, /receipt)"),
            Phrase::Finished(id, next) => format!("Draw #{id} is over. Next seal: {next}"),
            Phrase::NoHistory => "This room has no finished draws yet.".into(),
            Phrase::Commands(Scope::Anywhere) => "Commands".into(),
            Phrase::Commands(Scope::Room | Scope::Member) => "In a room".into(),
            Phrase::Commands(Scope::Host) => "For the host".into(),
        }
    }

    fn command(&self, verb: Verb) -> &'static str {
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
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
