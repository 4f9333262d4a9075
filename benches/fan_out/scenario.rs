//! The things that are measured.

use clap::ValueEnum;

use crate::contender::{Clients, Contender};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Scenario {
    /// One 200-byte line, until the last member has it.
    Chat,
    /// 100 such lines in one write.
    Burst,
    /// Everyone connects to a fresh server and joins. Terminals only.
    Join,
    /// Everyone hangs up, until the server has closed the last connection. Terminals only.
    Leave,
    /// Resident memory for each idle member, a second after they joined.
    EarlyMemory,
    /// The same, once every server has had time to trim its buffers.
    Memory,
    /// `/pick 3`, stored, until the last member has their result.
    Draw,
    /// The worst `/ping` in a small room while the big room draws.
    Ping,
    /// The largest crowd in rooms of 10, all drawing at once. Terminals only.
    Rooms,
    /// Resident memory over many connections opened and closed. Terminals only.
    Churn,
    /// The largest crowd joins a saved room.
    SavedJoin,
    /// A thousand phones a second load the page and join, at default settings.
    Arrive,
    /// Every phone reveals its own result, in a half and a quarter of the largest crowd.
    Reveals,
    /// Half of the largest crowd of phones asks for the receipt at once.
    Receipts,
    /// The worst `/history` in a small room meanwhile.
    History,
    /// The worst `/ping` in a small room while phones in the big room repeat each command.
    Loops,
}

impl Scenario {
    /// Those that are measured in bytes a member, and not in seconds.
    pub const MEMORY: [Self; 2] = [Self::EarlyMemory, Self::Memory];

    pub fn is_memory(self) -> bool {
        Self::MEMORY.contains(&self)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Chat => "chat line",
            Self::Burst => "burst of 100",
            Self::Join => "everyone joins",
            Self::Leave => "everyone leaves",
            Self::EarlyMemory => "memory a member, at first",
            Self::Memory => "memory a member, settled",
            Self::Draw => "`/pick 3`",
            Self::Ping => "`/ping` during a draw",
            Self::Rooms => "rooms of 10 draw at once",
            Self::Churn => "connections opened and closed",
            Self::SavedJoin => "everyone joins a saved room",
            Self::Arrive => "everyone loads the page and joins",
            Self::Reveals => "everyone reveals their own result",
            Self::Receipts => "everyone asks for the receipt",
            Self::History => "the worst `/history` in another room meanwhile",
            Self::Loops => "members loop a command",
        }
    }

    pub fn suits(self, contender: Contender) -> bool {
        match self {
            Self::Chat | Self::Burst | Self::Join | Self::Leave => true,
            Self::EarlyMemory | Self::Memory => true,
            Self::Draw => matches!(
                contender,
                Contender::Sadari | Contender::SadariColour | Contender::Baseline
            ),
            _ => contender == Contender::Sadari,
        }
    }

    pub fn is_for(self, clients: Clients) -> bool {
        match self {
            Self::Join | Self::Leave | Self::Rooms | Self::Churn => clients == Clients::Terminals,
            Self::Arrive | Self::Reveals | Self::Receipts | Self::History | Self::Loops => {
                clients == Clients::Phones
            }
            _ => true,
        }
    }

    /// Short rounds are the noisiest, and the cheapest to have more of.
    pub fn usual_rounds(self) -> usize {
        match self {
            Self::Chat => 7,
            Self::Draw | Self::Burst | Self::Ping => 3,
            _ => 1,
        }
    }
}
