//! Things said to people that a program has no need to act on.

use strum::IntoStaticStr;

use super::{Few, RingChange};
use crate::game::{Name, Reward, Tickets};
use crate::input::{EnvelopeCode, Setting, Verb};

/// The names are the `id`s of the JSON event.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Notice {
    // Outside rooms
    Banner,
    Menu,
    BridgeStarts,
    Changed(Setting),
    /// A person has been given the colour view.
    ColourHint,
    HowToLeave,
    KeyAccepted,
    /// A room's code was given outside the room.
    CodeKept,
    NameKept(Name),
    /// Before the name prompt of a room with a list.
    ListedNameHint,

    // Entering
    Predictable,
    HostHint,
    GuestHint {
        host: Name,
    },
    NoHostHint,
    /// For the host of a room that has a secret draw.
    SecretHint,
    /// For a stand-in who can draw little, with whose room it is.
    StandInHint(Name),
    /// To a known owner who finds this host.
    ClaimHint(Name),
    /// To someone who has the owner's name, and whom the room does not know.
    OwnersNameHint(Name),
    RestartHint {
        round_lost: bool,
    },
    MarkedAbsent,
    OnlyTheListPlays,
    PlaysNext,

    // Who is who
    TookYourColumn {
        name: Name,
        is_routine: bool,
    },
    TookAddedColumn {
        name: Name,
        is_routine: bool,
    },
    NamesakeHint(Vec<Name>),
    /// A guest, and a free listed name that may be theirs.
    MayPlayTwiceHint(Name, Name),
    UnlistedGuestHint(Name),
    /// To a host who may have missed their entering.
    UnlistedPlayersHint(Few),
    /// To a guest who was here before these names, which are near theirs, were imported.
    NowListedHint(Vec<Name>),
    /// A listed person who is away went by the first name, which a table has given to another.
    NameReclaimedHint(Name, Name),
    /// A listed person now goes by the first name.
    OtherNameHint(Name, Name),
    /// A guest whose envelope has the second name now goes by the first.
    OtherEnvelopeHint(Name, Name),
    /// A guest who has won has moved to this listed place.
    WinStaysHint(Name, Name),

    // Adding people
    /// A lone `1-100` was added as one name.
    RangeHint(usize, usize),
    /// A lone name was added, whose words may be several people.
    SeveralNamesHint(Vec<String>),
    TicketsSet(Vec<(Name, Tickets)>),
    GuestsListed(Vec<Name>),
    /// Names that follow the empty line of a pasted column were taken as chat.
    ColumnEnded,
    PasteDroppedHint,
    /// Those on the list whom the table that was just imported does not have.
    NotInTableHint(Few),
    AddedFromFileHint(Few),

    // Removing people, and the lock
    RemovedHint(Few),
    OffTheListHint(Few),
    NobodyToRemove,
    Freed(Few),
    GuestsWatch(Few),
    GuestsPlay(Few),
    HostNotListedHint(Name),

    // Saved rooms
    NowSaved {
        is_durable: bool,
    },
    SavedRoom {
        listed: usize,
        absent: usize,
        wins: usize,
        is_durable: bool,
    },
    /// Players who have a seat and are not on the list, in a room that is now saved.
    NotKeptHint(Few),
    HostPlaysHint,
    /// The room's row in the history cannot be read.
    RoomDamaged,

    // During a round
    /// Those who are here or listed, and not in the draw that begins.
    LeftOutHint(Few),
    SittingOut(usize),
    WinnersSitOut(usize),
    /// How many there are in all.
    TicketsCount(usize),
    TermsHint,
    GoHint,
    AllPlaced,
    WordMissed(Name),
    BridgeHint,
    TurnMissed(Name),
    /// The rewards of a low ladder do not stand in the typed order.
    RewardsMoved,
    /// A summary left names out. Gives the command that has them.
    NamesHint(Verb),

    // Prizes and winners
    NextHint,
    /// `is_alone`: nobody but the host has entered, so this may well be a rehearsal.
    RehearsalHint {
        is_alone: bool,
    },
    FirstPrizeHint,
    /// A prize is for this group, which nobody has.
    NoSuchGroupHint(Reward, String),
    /// Nobody else plays in the draw that begins.
    OnlyGroups(Vec<String>),
    /// With the listed prize whose name is most like it.
    UnlistedPrizeHint {
        drawn: String,
        listed: Reward,
    },
    /// One winner was drawn for a prize that ends in a count, as in `커피 2명`.
    CountLastHint {
        count: usize,
        prize: String,
    },
    UndoHint {
        may_be_rehearsal: bool,
    },
    RedoHint,
    ResetHint,
    WinnersHint,

    // Teams, and those kept apart
    OneGroupHint,
    /// So many pairs have been teammates before, since `new` was left out this time.
    RepeatedPairsHint(usize),
    KeptApart(usize),
    ApartHint,
    /// The gift exchange with this id was drawn before the set was made.
    ApartTooLateHint(u64),

    // Secret draws
    /// `changed`: someone has left the ring, or is back in it, since they last looked.
    EnvelopeHint {
        changed: bool,
        /// It was opened at another seat.
        needs_code: bool,
    },
    /// In its place, to someone who has to ask this person for their invitation.
    InvitationNeededHint(Name),
    /// To the host who has sealed an envelope again.
    InvitationHint(Name, EnvelopeCode),
    NoEnvelopeHint(u64),
    EnvelopesHint {
        opened: usize,
        count: usize,
    },
    RevealHint(u64),
    /// To a stand-in who has sealed a draw, with whose room it is.
    RevealInTimeHint(Name),
    EnvelopeResealed(Name),
    EnvelopeHanded(Name),
    SecondEnvelope(Name, Name),
    LeftTheRing(Few),
    RingUndoHint,
    /// Too few are left in the gift exchange with this id.
    TinyRingHint(u64),
    Unsealed(u64),
    ReopenedHint(Few),
    /// Before the ladder of a ring.
    RingChanged(RingChange),
    /// After its last result.
    RingAsGiven(RingChange),
}

impl Notice {
    /// In a saved room people take their places every day, so only programs are told.
    pub fn is_routine(&self) -> bool {
        matches!(
            self,
            Self::TookYourColumn { is_routine: true, .. }
                | Self::TookAddedColumn { is_routine: true, .. }
        )
    }
}
