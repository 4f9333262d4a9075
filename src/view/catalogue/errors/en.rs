//! Errors in English.

use super::{filled, local_time, told};
use crate::event::{Deed, Fault, Happening, Shut, StorageTrouble};
use crate::game::{Invalid, Seating};
use crate::input::{BadInput, Lang, Tally, Verb};
use crate::view::catalogue::help::{self, Part};
use crate::view::catalogue::lists::{self, Way};
use crate::view::catalogue::notices::en::some;
use crate::view::catalogue::{counted, listed, name_lines, quote, steps};

pub const FIND_CODE: &str = "Whoever runs the server can look it up with: sadari rooms --codes";

#[rustfmt::skip]
fn invalid(invalid: &Invalid) -> String {
    match invalid {
        Invalid::BadLength => "The length must be a whole number from 3 to 20.".into(),
        Invalid::BadHeight => "The height must be a whole number from 1 to 200.".into(),
        Invalid::NameEmpty => "The name is empty. Use characters that can be seen.".into(),
        Invalid::NameTooLong { name, limit } => format!("The name {} is too long. Use at most {limit} characters.{}", quote(name), if name.contains(' ') { " If those are several people, put commas between them." } else { "" }),
        Invalid::NameHasComma => "A name cannot hold a comma. Leave it out.".into(),
        Invalid::NameReserved(name) => format!("{} cannot be a name. Use one that is not all and does not start with /, <...> or [ERROR].", quote(name)),
        Invalid::NameTaken { name, free } => format!("The name '{name}' is taken. Try '{free}'."),
        Invalid::NoNames => "There are no names. Enter at least one, with commas between them.".into(),
        Invalid::RewardEmpty => "A reward has nothing visible in it. Use characters that can be seen.".into(),
        Invalid::RewardTooLong { reward, limit } => format!("The reward {} is too long. Use at most {limit} characters.", quote(reward)),
    }
}

#[rustfmt::skip]
fn bad_input(bad: &BadInput) -> String {
    match bad {
        BadInput::Invalid(invalid) => self::invalid(invalid),
        BadInput::LineTooLong { limit } => format!("That line is too long. Keep to {limit} bytes (limits.line_bytes)."),
        BadInput::BadEncoding => "That line arrived damaged. Please type it again. (Broken text: /charset)".into(),
        BadInput::DamagedByTelnet => "Telnet damaged that line. This is now put right, so please type it again.".into(),
        BadInput::BinaryMessage => "Binary messages are not read. Send each line as a text message.".into(),
        BadInput::BadChoice => "That is not on the menu. Enter a number from 1 to 4.".into(),
        BadInput::BadMove => "A step must be U (up) or D (down).".into(),
        BadInput::BadRetry => "The answer must be R (retry) or Q (quit).".into(),
        BadInput::EmptyItem { position } => format!("Item {position} is empty. Fill it in, or remove a comma."),
        BadInput::UnclosedQuote { position } => format!("Item {position} opens a quote (\") and never closes it."),
        BadInput::WrongSeparator => "Put a comma (,) between names, not a space or ;. If that is one name, keep it within the limit and put it in quotes (\").".into(),
        BadInput::TooManyNames { limit } => format!("There are too many names. Enter at most {limit}."),
        &BadInput::RewardCount { players, rewards, .. } if rewards > players => too_many(Tally { rewards, players }),
        BadInput::RewardCount { players, rewards, can_fill } => {
            let advice = if *can_fill { "miss* fills the places that are left." } else { "Enter one for each." };
            format!("{} for {}. {advice}", counted(*rewards, "reward"), counted(*players, "player"))
        }
        BadInput::BadRepeat { position } => format!("Item {position} is repeated 0 times. Put 1 or more after the *."),
        BadInput::BadTickets => "A person can have 1 to 1000 tickets. For example: /add Mina*3".into(),
        BadInput::BadRange => "A range goes from the lower number to the higher. For example: /add 1..100".into(),
        BadInput::TwoFills => "Only one reward can fill the rest. Give the others a count, as in miss*3.".into(),
        BadInput::MissingComma(item) => format!("If {} is two rewards, put a comma (,) between them. If it is one, put it in quotes (\").", quote(item)),
        BadInput::AmbiguousAmount(amount) => format!("If {} is an amount, put its reward in quotes (\"). If not, add a space after the comma.", quote(amount)),
        BadInput::UnknownCommand(word) => match Verb::nearest(word) {
            Some(near) => format!("There is no command {}. Did you mean /{}? (help: /help)", quote(&format!("/{word}")), <&str>::from(near)),
            None => format!("There is no command {}. See /help.", quote(&format!("/{word}"))),
        },
        BadInput::BadArgument(verb) => format!("Usage: {}. {}", help::usage(Lang::En, *verb), help::text(Lang::En, Part::Example(*verb)).lines().next().unwrap_or_default()),
        BadInput::TitleTooLong { limit } => format!("A title can have up to {limit} characters."),
        BadInput::BadRoomName => "A room name is 1 to 20 letters, digits, - or _, with no spaces.".into(),
    }
}

#[rustfmt::skip]
pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Input(bad) => bad_input(bad),
        Fault::Table(error) if error.columns().is_some() => format!("{} (The rows are kept, so do not paste them again.)", lists::error(Lang::En, error, Way::Import)),
        Fault::Table(error) => lists::error(Lang::En, error, Way::Import),

        Fault::UnknownQuery(name) => format!("{} is not on the ladder. Enter a player's name, or all.", quote(name)),
        Fault::UnknownName(name) => format!("Nobody is called {}. See /who.{}", quote(name), if name.contains(' ') { " Put commas between several names." } else { "" }),
        Fault::MistypedName(typed, near) => format!("Nobody is called {}. Did you mean: {}", quote(typed), listed(near)),
        Fault::Unavailable(verb) => format!("/{} cannot be used here.", <&str>::from(verb)),
        Fault::BadPage { pages } => format!("There is no such page. Enter a number from 1 to {pages}."),
        Fault::NotAsked => "That question is no longer open, so the answer was not used.".into(),

        Fault::NameNeedsCommand(name) => format!("That name has more than 5 characters. To use it, type: /name {name}"),
        Fault::NameAway(name) => format!("A seat is being held for {name}. If that is you, open the browser that you first used, or ask the host to type /free {name}. If not, use another name."),
        Fault::SeatTaken { name, free, namesakes } if namesakes.is_empty() => format!("The name '{name}' is taken. If it is yours, ask the host to type /free {name}. If you are someone else, try '{free}'."),
        Fault::SeatTaken { name, namesakes, .. } => format!("The name '{name}' is taken, but the list has a namesake. If that is you, type {}. If not, ask the host to type /free {name}", name_lines(namesakes)),
        Fault::NameHasStake { name, free } => format!("'{name}' has left, and a win or an envelope waits under that name. If it is yours, leave with /menu and join this room again as {name}. If not, try '{free}'."),
                Fault::WhichPlace(names) if names.is_empty() => "That name is not on this room's list. If you are on it, type your name as it is listed. To enter as someone new, press Enter.".into(),
                Fault::WhichPlace(names) => format!("Are you on this room's list? If so, type your name as it stands here: {}. To enter as someone new, press Enter.", listed(names)),
        Fault::NotListed(near) if near.is_empty() => "Only those on the list can enter this room. Give your name as the list has it, or ask the host to add you.".into(),
        Fault::NotListed(near) => format!("Only those on the list can enter this room. If this is you, type {}", name_lines(near)),
        Fault::WhichNamesake(names) => format!("The list has several people of that name. Enter yours as it stands here: {}", listed(names)),
        Fault::NotInRoom => "That command works only in a room. If you are asked for your name, give that first. Otherwise: /join".into(),
        Fault::AlreadyInRoom => "You are already in that room.".into(),
        Fault::RoomLocked => "That room is locked. Ask its host to type /unlock".into(),
        Fault::RoomInUse => "Another server with the same history file has this room. Connect to that one, or try again once everyone has left the room there.".into(),
        Fault::RoomFull { limit } => format!("The room cannot hold more than {limit} (limits.room_members)."),
        Fault::TooManyRooms { limit } => format!("No more rooms can open (limits.rooms is {limit}). Join one from /rooms."),
        Fault::TooManySeats => "Too many seats are taken or held from your address (limits.connections_per_address). Go back to one of them, or ask the host to type /free all.".into(),
                Fault::NoHostKey => "That is no room's code, which has 8 characters, and this server has no host key. Ask the host to use /host.".into(),
                Fault::WrongOwnerCode(room) => format!("That is not the code of the room [{}]. {FIND_CODE}", room.as_str()),
        Fault::WrongKey => "That is not the host key.".into(),
        Fault::WrongCode => "That code is wrong or has expired. Enter by name instead.".into(),

                Fault::NotHost(None) => "Only the host can do that, and the room is waiting for one.".into(),
                Fault::NotHost(Some(host)) => format!("Only the host can do that, and that is {host}."),
                Fault::OwnerIsNotHost(host) => format!("Only the host can do that, and that is {host}. The room is yours, so to take over: /claim"),
                Fault::UnprovenOwner { host, owner } => format!("{} If you are {owner}, whose room this is: /claim CODE. {FIND_CODE}", self::fault(&Fault::NotHost(host.clone()))),
                Fault::NotOwner(owner) => format!("This room is {owner}'s, and that needs its owner. If that is you: /claim CODE. {FIND_CODE}. For a room of your own: /join NAME"),
        Fault::AlreadyHost => "You are already the host.".into(),
        Fault::NotMember => "A screen only watches. To take part, leave with /menu and enter by name.".into(),
        Fault::NotConnected(name) => format!("{name} is not connected. Choose someone who is."),
        Fault::KickSelf => "You cannot remove yourself or free your own seat. Use /quit to leave.".into(),
        Fault::ListDecides => "In this room the list decides who plays, and under which name. The host changes it with /add NAME, /watch NAME and /play NAME.".into(),
        Fault::NoList => "Nobody is on the list, so nobody could enter. Type /add all or /import first.".into(),

        Fault::ChatOff => "The host has switched chat off, so that was not sent.".into(),
        Fault::ChatTooLong { characters, bytes } => format!("That message is too long. Keep to {characters} characters and {bytes} bytes."),
        Fault::CodeInChat => "That has the code of your envelope, so it was not sent as chat. Type: /envelope CODE".into(),

        Fault::NoImport => "No list is being pasted. Begin one with /import.".into(),
        Fault::PasteOpen => "The rows that you pasted are not in yet, so that was not done. Type /end to take them, or /cancel to drop them.".into(),
        Fault::PasteCutShort => "The host changed while you were pasting, so the rest of your list was not added.".into(),
        Fault::StrayRow => "The list had ended, so this row was neither added nor sent as chat. Type /import and paste it again.".into(),
        Fault::RowInChat => "That looks like a pasted table, so it was not sent as chat. The host pastes a list after /import. To send it anyway, put /say before it.".into(),
        Fault::TooManyTickets { limit } => format!("A room can have at most {limit} tickets in all."),

        Fault::RoundInProgress => "A draw or a game is under way. /help says how to go on with it, and the host can /cancel.".into(),
        Fault::NoPlayers => "There are no players. Take part with /play, bring back the absent with /play all, or /add Ann,Ben".into(),
        Fault::NobodyLeft => "No player here drew a miss last time. To start afresh: /pick coffee".into(),
        Fault::EveryoneHasWon => "Everyone here has already won, so nobody is left. /reset lets them all play again.".into(),
        Fault::LedgerFull => "The list of winners is full. Empty it with /reset to draw again.".into(),
        Fault::BadCount { players } => format!("With {}, the number must be from 1 to {players}.", counted(*players, "player")),
        Fault::TooFewRewards { tally, verb, typed } => format!("{} for {}. Write two of one as NAME*2. To fill the rest, type: {}", counted(tally.rewards, "reward"), counted(tally.players, "player"), filled(*verb, typed, if *verb == Some(Verb::Secret) { "citizen" } else { "miss" })),
        Fault::TooManyRewards { tally, sitting_out } if sitting_out.total == 0 => format!("{} To add people: /add Ann,Ben", too_many(*tally)),
        Fault::TooManyRewards { tally, sitting_out } => format!("{} Not in this draw: {} (see /who)", too_many(*tally), some(sitting_out)),
        Fault::NoPrizes => "No prize is waiting. Make a list with /prizes Mug*10,TV, or draw among those who missed with /next TV,miss*. In the wrong room? /rooms".into(),
        Fault::TooFewForPrize { reward, left, players } => format!("{left} of {reward} are left, but only {players} can still win. Draw those with /pick {players} {reward}, or let winners play again with /set repeat yes."),
        Fault::WhichPrize { typed, lines, .. } => format!("{} is only a part of a listed prize's name, so it would be an extra prize. If that is meant, put it in quotes (\"). Otherwise type: {}", quote(typed), lines.join(" | ")),
        Fault::PrizeNeedsOwnDraw(reward) => format!("{reward} is only for some groups, so it needs a draw of its own. Outside a round, type: /pick {reward}"),
        Fault::NoSuchGroup(reward, group) => format!("{reward} is for the group {}, which nobody has. Correct the list of people or of prizes, and import it again.", quote(group)),
        Fault::NobodyInGroups(groups) => format!("Nobody who can still win is in the groups of this prize: {}. See /who and /winners.", groups.join(", ")),
        Fault::NoWin(name) => format!("{name} has no prize to draw again. See /winners."),
        Fault::TooManyForRules => format!("A draw that avoids earlier teammates or keeps people apart takes up to {} players and {} sets. Leave out new, or clear the sets: /apart none", Seating::MOST_PLAYERS, Seating::MOST_APART_SETS),
        Fault::CannotKeepApart => "No way was found to keep every set apart, so nothing was drawn. Make more teams, or clear the sets with /apart none.".into(),
        Fault::CrowdedRing { set, players } => format!("No ring can keep {} of {players} players apart, since that is more than half: {}. Add people, or clear the sets with /apart none.", set.total, some(set)),
        Fault::NoWalkers => "There is nobody to walk. Only players who are connected can.".into(),

        Fault::NoRound => "Nothing is under way. To take back a finished draw: /undo".into(),
        Fault::NotOpen => "No ladder is open. Begin one first, as in /open coffee,miss*.".into(),
        Fault::BadGap { gaps } => format!("There is no such gap. Type a number from 1 to {gaps}."),
        Fault::AlreadyPlaced => "You have placed your one rung. To say a number, put /say before it.".into(),
        Fault::AwaitingWord(name) => format!("{name} has the last word. Wait for it, a minute at most, or /cancel."),
        Fault::BadWord { characters } => format!("The last word must have 1 to {characters} characters."),
        Fault::DrawStands => "Once the ladder is out, the draw stands. Enter all to reveal it. If it was a slip, /undo then voids it.".into(),

        Fault::NoDraw => "There has been no draw since this room opened. /history lists any from before that.".into(),
        Fault::NotRevealed(name) => format!("The result of {name} has not been revealed yet."),
        Fault::UnknownDraw => "This room has no such finished draw. See /history.".into(),
        Fault::NothingToUndo => "There is nothing to take back. /undo goes one step, and not past a restart. To void a draw: /undo NUMBER, from /history. To bring someone back with their group and tickets: /import the list again, or else /add NAME".into(),
        Fault::AlreadyVoid => "That draw is void already.".into(),
        Fault::AlreadyUndone(step) => format!("Only one step can be taken back, and that was {}. To do it again: /redo | To void another draw: /undo NUMBER", steps::name(Lang::En, step)),
        Fault::NothingInThisTurn(owner) => format!("You have done nothing to take back since you became host. Anything earlier is for {owner}, whose room this is."),
        Fault::NothingToRedo => "There is nothing to do again. That is possible only straight after a step was taken back, and never for a secret draw that became public.".into(),
        Fault::NotYourStep(name, step) => format!("The latest step is not yours: {}, by {name}.{}", steps::name(Lang::En, step), step.draws().first().map(|id| format!(" To void that draw all the same: /undo {id}")).unwrap_or_default()),
        Fault::RingWasRead => "Someone has looked into an envelope since that removal, so it stands. To put the person back would give away who gives to whom.".into(),
        Fault::SecretStands(id) => format!("Someone else has opened an envelope, so the draw stands. To void it all the same, which makes it public: /undo {id}"),
        Fault::OnlyTheSecretToUndo(id) => format!("There is no step to take back. To void the secret draw, which makes it public: /undo {id}"),

        Fault::TooFewForRing { players } => format!("A gift exchange needs three or more, and {players} can play. To add people: /add Ann,Ben"),
        Fault::SecretPending(id) => format!("Secret draw #{id} is still sealed. First end it with /reveal, or void it with /undo {id}. Both make it public."),
        Fault::AnothersSecretPending(id, owner) => format!("Secret draw #{id} is still sealed, and only {owner} can end it now. To play meanwhile, everyone moves to another room: /join NAME"),
        Fault::NoSecret => "This room has no secret draw. The host makes one with /secret santa. In the wrong room? /rooms".into(),
        Fault::OutOfTheRing(name) => format!("The host removed {name} from this gift exchange, so they have no part in it. Nobody can be added to it."),
        Fault::StillSealed => "The draw is secret until the host reveals it. For your own result: /envelope".into(),
        Fault::NoEnvelope(name) => format!("There is no envelope for {name}. /secret lists those who have one. If you are among them: /name NAME"),
        Fault::HasSeat(name) => format!("{name} has a seat, and opens their own envelope. If they cannot, first /free {name}"),
                Fault::EnvelopeOpened(shut, at) => format!("{}This envelope was opened on {}.{} To see it again: /envelope CODE. If the code is lost, or that was not you, ask {} for /free {}", wrong_code(shut), local_time(*at), so_far(shut), shut.ask, shut.name),
                Fault::InvitationNeeded(shut) => format!("{}The envelope of {} needs its invitation, which {} has.{} They find it with /secret, and you type it as /envelope CODE", wrong_code(shut), shut.name, shut.ask, so_far(shut)),
                Fault::CountInRole { role, meant } => format!("{} would be one role of that name. If that is meant, put it in quotes (\"). Otherwise type: /secret {meant}", quote(role)),

        Fault::StorageFailed(StorageTrouble::Busy) => "The history file is busy, so nothing was stored. Close the program that has it open, and try again.".into(),
        Fault::StorageFailed(StorageTrouble::Disk | StorageTrouble::Unanswered) => "That could not be stored, so it did not happen. Check the server's disk and try again.".into(),
        Fault::ChangeNotStored(StorageTrouble::Busy) => "The history file is busy, so this change is not stored yet. It holds for now, and storing it will be tried again.".into(),
        Fault::ChangeNotStored(StorageTrouble::Disk | StorageTrouble::Unanswered) => "This change is not stored yet. It holds for now, and storing it will be tried again. Check the server's disk.".into(),
        Fault::RoomDamaged => "A secret draw saves the room, and what is saved under its name is damaged. To replace that: /set save yes".into(),
        Fault::HistoryUnavailable | Fault::RoomNotLoaded(_) => "The history cannot be read now. Try again in a moment.".into(),

        Fault::ServerFull => "The server is full (limits.connections). Try again in a moment.".into(),
        Fault::TooManyFromAddress => "Too many connections come from your address (limits.connections_per_address). Close one and try again.".into(),
        Fault::TooManyAttempts => "That makes three wrong keys or codes. Closing the connection.".into(),
        Fault::Idle { seconds } => format!("Nothing was typed for {seconds} s (limits.idle_seconds). Closing the connection."),
        Fault::TooSlow => "Too many messages are waiting unread (limits.output_bytes). Closing the connection.".into(),
        Fault::Internal => "A fault in the server closed this room. Please connect again.".into(),
    }
}

fn wrong_code(shut: &Shut) -> &'static str {
    if shut.has_wrong_code { "That is not its code. " } else { "" }
}

fn so_far(shut: &Shut) -> String {
    if shut.story.is_empty() { String::new() } else { format!(" It was {}.", story(&shut.story)) }
}

pub fn story(story: &[Happening]) -> String {
    told(story, |by, what| match what {
        Deed::Opened => format!("opened by {by}"),
        Deed::Handed => format!("opened on the device of {by}"),
        Deed::Resealed => format!("sealed again by {by}"),
    })
}

fn too_many(Tally { rewards, players }: Tally) -> String {
    format!(
        "{rewards} rewards for {}, which is {} too many.",
        counted(players, "player"),
        rewards - players
    )
}
