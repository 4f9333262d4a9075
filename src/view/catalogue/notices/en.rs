//! Notices in English.

use super::{gifts, setting, with_tickets};
use crate::event::{Few, Notice};
use crate::view::catalogue::errors::en::FIND_CODE;
use crate::view::catalogue::{counted, listed, name_lines};

const SEAL: &str = "  The seal lets anyone check later that the draw was not rigged: /help receipt";

#[rustfmt::skip]
pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Banner => "This is the ladder server.\n(Korean: /lang ko | Broken text: /charset cp949)".into(),
        Notice::Menu => "  To draw together, press Enter. After that, /join NAME gives your own room.\n1. Draw a ladder together\n2. Draw a ladder alone\n3. Cross the bridge\n4. Only draw a ladder's shape".into(),
        Notice::BridgeStarts => "The bridge game begins.".into(),
        Notice::Changed(change) => format!("Setting changed. ({})", setting(*change)),
        Notice::ColourHint => "  If the screen looks broken: /color off".into(),
        Notice::HowToLeave => "That line was dropped. Type /quit to leave.".into(),
        Notice::KeyAccepted => "Key accepted. You will be the host of the next room that you enter.".into(),
        Notice::CodeKept => "The code will be checked when you enter the room.".into(),
        Notice::ListedNameHint => "  This room has a list. Type your name as it is listed, however long | /help".into(),
        Notice::NameKept(name) => format!("You will enter the next room as {name}."),

        Notice::Predictable => "Warning: this server has a test seed (--seed), so its draws are predictable.".into(),
        Notice::HostHint => format!("  Who buys? /pick coffee | Add names: /add Ann,Ben | /color on | /help\n{SEAL}"),
        Notice::GuestHint { host } => format!("  {host} will draw. What you type is chat | Full name: /name | /color on | /help\n{SEAL}"),
                Notice::NoHostHint => "  This room is waiting for its host. With the host key or the owner's code: /claim KEY (help: /help)".into(),
                Notice::SecretHint => "  Who has opened their envelope: /secret | At the end: /reveal | /help".into(),
                Notice::StandInHint(owner) => format!("  You stand in for {owner}, so any prizes or secret draw wait for them | A room of your own: /join NAME | /help"),
                Notice::ClaimHint(host) => format!("  This room is yours, and {host} is hosting it. To take over: /claim"),
                Notice::OwnersNameHint(owner) => format!("  If you are the {owner} whose room this is, type /claim CODE | {FIND_CODE}"),
        Notice::RestartHint { round_lost: false } => "  The server was restarted, so the seal is new. Every finished draw stands: /history".into(),
        Notice::RestartHint { round_lost: true } => "  The server was restarted, so the seal is new, and the round that was under way is cancelled. Finished draws stand: /history".into(),
        Notice::MarkedAbsent => "You are marked absent, so you are not in the draws.\n  To take part: /play".into(),
        Notice::OnlyTheListPlays => "You only watch, since the list decides who plays. The host can change that with /add NAME or /play NAME.".into(),
        Notice::PlaysNext => "  This draw has already begun, so you play from the next one. (help: /help)".into(),

        Notice::TookYourColumn { name, .. } => format!("You took the place that the host had added for {name}."),
        Notice::TookAddedColumn { name, .. } => format!("Someone connected and took the place added for {name}."),
        Notice::NamesakeHint(names) => format!("  The list has someone else of this name. If that is you: {}", name_lines(names)),
        Notice::MayPlayTwiceHint(guest, listed) => format!("  {guest} is not on the list, but {listed} is. If that is one person, they should type /name {listed} (or you: /watch {guest})"),
        Notice::UnlistedGuestHint(name) => format!("  {name} is not on the list, and plays as one more. Find a listed name: /who TEXT | Take it: /name NAME"),
        Notice::UnlistedPlayersHint(few) => format!("  Not on the list, and yet in the draws: {} | For the list alone to play: /lock list", some(few)),
        Notice::NowListedHint(near) => format!("  The new list has a name like yours. If that is you, you would play twice, so type: {}", name_lines(near)),
        Notice::NameReclaimedHint(name, listed) => format!("  {listed} is away and last went by {name}, who is now someone else. Tell them to use their own name: /name {listed}"),
        Notice::OtherNameHint(name, listed) => format!("  {name} has the place of {listed} on the list. If that is someone else: /free {listed}"),
        Notice::OtherEnvelopeHint(name, drawn) => format!("  {name} has the envelope of {drawn}. If that is someone else: /free {drawn}"),
        Notice::WinStaysHint(guest, listed) => format!("  The win stays under the name {guest}, so {listed} can win too. To prevent that, the host types /watch {listed}"),

        Notice::RangeHint(first, last) => format!("  That was added as one name. For an entry with each number: /add {first}..{last}"),
        Notice::SeveralNamesHint(words) => format!("  That was added as one name. If they are several, /undo it before you draw, and then /add {}", words.join(",")),
        Notice::TicketsSet(people) => format!("Tickets changed: {}", with_tickets(people)),
        Notice::GuestsListed(names) => format!("Already here, and now on the list, so they play even after leaving: {}", listed(names)),
        Notice::ColumnEnded => "The list ended at an empty line, so the names after it were sent as chat. Paste them again with no empty lines, or type /add Mina,Jun.".into(),
        Notice::PasteDroppedHint => "  Whatever you paste now reaches nobody. When it is through, type /end".into(),
        Notice::NotInTableHint(few) => format!("  On the list but not in this table, and still playing: {} | To remove: /kick NAMES", some(few)),
        Notice::AddedFromFileHint(few) => format!("  The file of --list added these to the saved list: {} | To remove: /kick NAMES", some(few)),

        Notice::RemovedHint(few) => format!("  Removed by the host: {} | /who", some(few)),
        Notice::OffTheListHint(few) => format!("  Taken off the list: {}. To bring them back: /undo | To end only a seat: /free NAME", some(few)),
        Notice::NobodyToRemove => "There is no added name to remove.".into(),
        Notice::Freed(few) if few.total == 0 => "No seat is being held. To end the seat of someone who is connected: /free NAME".into(),
        Notice::Freed(few) => format!("Free to be entered again, with all that is theirs: {}", some(few)),
        Notice::GuestsWatch(few) => format!("Not on the list, so only watching from now on: {}\n  The host can list someone with /add NAME, or everyone with /add all", some(few)),
        Notice::GuestsPlay(few) => format!("Not on the list, and playing from now on: {}", some(few)),
        Notice::HostNotListedHint(name) => format!("  You are not on the list, so once you leave you may be locked out. To be safe: /add {name} and then /watch"),

        Notice::NowSaved { is_durable: true } => "From now on this room keeps its list and winners, even through a restart.\n  To delete what is stored: /set save no".into(),
        Notice::NowSaved { is_durable: false } => "This server has no history file, so this room keeps its list and winners only while the server runs.".into(),
        Notice::SavedRoom { listed, absent, wins, is_durable } => format!("This room is saved. ({listed} on the list, {absent} absent, {}){}\n  The list: /who | The winners: /winners", counted(*wins, "win"), if *is_durable { "" } else { " It lasts only while the server runs." }),
        Notice::NotKeptHint(few) => format!("  Not on the list, so gone once they leave: {}. To keep them: /add all", some(few)),
        Notice::HostPlaysHint => "  You are in the draws too. To only run them: /watch".into(),
        Notice::RoomDamaged => "What was saved of this room is damaged and cannot be read. It is left as it is, and the room works without being saved.\n  To replace it with the room as it is now: /set save yes".into(),

        Notice::LeftOutHint(few) => format!("  Not in this draw: {} | /who", some(few)),
        Notice::SittingOut(count) => format!("Only those who drew a miss last time take part. ({count} sitting out)"),
        Notice::WinnersSitOut(0) => "Whoever wins sits out after that.".into(),
        Notice::WinnersSitOut(count) => format!("The rules keep earlier winners out. ({count} sitting out)"),
        Notice::TicketsCount(total) => format!("Tickets count in this draw. ({total} in all)\n  Everyone's tickets: /who"),
        Notice::TermsHint => "  The terms fix the players, rewards and rules of this draw: /help receipt".into(),
        Notice::GoHint => "  When ready, /go draws. To give someone the last word first: /go NAME".into(),
        Notice::AllPlaced => "Everyone has placed a rung. Type /go, or /go NAME.".into(),
        Notice::WordMissed(name) => format!("No word came from {name}. The host will choose again."),
        Notice::BridgeHint => "  Take turns to step up or down. One holds, and whoever falls passes the turn on. The first across wins | /help".into(),
        Notice::TurnMissed(name) => format!("{name} did not move for 30 seconds, so the turn passes."),
        Notice::RewardsMoved => "With fewer rows than players, the rewards were shuffled. The odds are equal.".into(),
        Notice::NamesHint(verb) => format!("  Every name: {}", verb.usage()),

        Notice::NextHint => "  Draw the next prize: /next | Only some of it: /pick 1 NAME | The list: /prizes | /help".into(),
                Notice::RehearsalHint { is_alone } => format!("  {}Let only the list in and play: /lock list", if *is_alone { "End a rehearsal with /undo all | " } else { "" }),
                Notice::FirstPrizeHint => "  The list starts with the first prize. To end with it: /prizes reverse".into(),
                Notice::NoSuchGroupHint(reward, group) => format!("  {reward} is for the group {group}, which nobody has, so it cannot be drawn yet. The groups: /who"),
                Notice::OnlyGroups(groups) => format!("This prize is only for: {}", groups.join(", ")),
        Notice::UnlistedPrizeHint { drawn, listed } => format!("  {drawn} is not on the prize list, so this counts as extra. If you meant {listed}: /undo"),
        Notice::CountLastHint { count, prize } => format!("  One winner was drawn. For {count}: /undo and then /pick {count} {prize}"),
        Notice::UndoHint { may_be_rehearsal: true } => "  A slip? /undo voids this draw. If all this is only a rehearsal, /undo all ends it.".into(),
        Notice::UndoHint { may_be_rehearsal: false } => "  A slip? /undo voids this draw.".into(),
        Notice::RedoHint => "  Not what you meant? Before any other command: /redo".into(),
        Notice::RevealInTimeHint(owner) => format!("  Type /reveal before you disconnect. After that only {owner} can."),
        Notice::ResetHint => "  The export still has those wins. To void them instead: /undo and then /undo all".into(),
        Notice::WinnersHint => "  The host is looking at the winners: /winners".into(),

        Notice::OneGroupHint => "  mix changes nothing, since all are in one group. To choose their groups: /import group=COLUMN".into(),
        Notice::RepeatedPairsHint(pairs) => format!("  Pairs who have been teammates before: {pairs}. To avoid them as last time, add new to /teams"),
        Notice::KeptApart(sets) => format!("Sets of people who are kept apart in this draw: {sets}"),
        Notice::ApartHint => "  A draw does not say who is kept apart, but anyone can read it in the /receipt | take back /undo".into(),
        Notice::ApartTooLateHint(id) => format!("  Gift exchange #{id} is already drawn, and stays as it is. To draw it again: /undo {id} and then /secret santa"),

        Notice::EnvelopeHint { changed: false, needs_code: true } => "  To see your envelope again, give the code that it showed you: /envelope CODE".into(),
        Notice::EnvelopeHint { changed: false, .. } => "  An envelope waits for you. Before you leave, when nobody is looking: /envelope".into(),
        Notice::EnvelopeHint { changed: true, needs_code } => format!("  Who is in the gift exchange has changed. Yours may have too, so look again: /envelope{}", if *needs_code { " CODE" } else { "" }),
        Notice::InvitationNeededHint(ask) => format!("  An envelope waits under this name. Ask {ask} for its invitation, and type: /envelope CODE"),
        Notice::InvitationHint(name, code) => format!("  Send this new invitation to {name} alone: /envelope {}", code.disclose()),
        Notice::NoEnvelopeHint(id) => format!("  Secret draw #{id} is already made, so a newcomer has no envelope in it | /secret"),
        Notice::ReopenedHint(few) => format!("  Envelopes that were opened again after /free: {}", some(few)),
        Notice::EnvelopesHint { opened, count } => format!("  Envelopes opened: {opened} of {count} | who /secret"),
        Notice::RevealHint(id) => format!("  Invitations for those who are away /secret | no device /envelope for NAME | lost code /free NAME\n  At the end /reveal | drawn by mistake /undo {id}, which makes it public"),
        Notice::EnvelopeResealed(name) => format!("The host has sealed the envelope of {name} again. Its old code no longer opens it."),
        Notice::EnvelopeHanded(name) => format!("The envelope of {name} was opened on the host's device."),
        Notice::SecondEnvelope(first, second) => format!("Whoever opened the envelope of {first} has now opened that of {second} too. The host can seal one again with /free NAME"),
        Notice::LeftTheRing(few) => format!("Removed from the gift exchange: {}. Whoever was to give to them takes over their gift.", some(few)),
        Notice::RingUndoHint => "  A mistake? /undo now, before anyone looks into an envelope | For a lost code, use /free NAME instead".into(),
        Notice::TinyRingHint(id) => format!("  Fewer than three are left, so the exchange is no secret any more. To void it: /undo {id}"),
        Notice::Unsealed(id) => format!("Secret draw #{id} is now revealed, as it was drawn."),
        Notice::RingChanged(change) => format!("The ladder is as it was drawn. Removed since: {}", listed(&change.removed)),
        Notice::RingAsGiven(change) => format!("Without {}, these gifts went elsewhere: {}", listed(&change.removed), gifts(change)),
    }
}

pub fn some(few: &Few) -> String {
    match few.unnamed() {
        0 => listed(&few.names),
        more => format!("{} and {more} more", listed(&few.names)),
    }
}
