//! The things that are measured.

use clap::ValueEnum;

use crate::contender::Contender;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Scenario {
    /// One 200-byte line, until the last member has it.
    Chat,
    /// 100 such lines in one write.
    Burst,
    /// Everyone connects to a fresh server and joins.
    Join,
    /// Everyone hangs up, until the server has closed the last connection.
    Leave,
    /// Resident memory for each idle member, a second after they joined.
    EarlyMemory,
    /// The same, once every server has had time to trim its buffers.
    Memory,
    /// `/pick 3`, stored, until the last member has their result.
    Draw,
    /// The worst `/ping` in a small room while the big room draws.
    Ping,
    /// The largest crowd in rooms of 10, all drawing at once.
    Rooms,
    /// Resident memory over many connections opened and closed.
    Churn,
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
            Self::Rooms => "small rooms drawing",
            Self::Churn => "connections opened and closed",
        }
    }

    pub fn suits(self, contender: Contender) -> bool {
        contender == Contender::Sadari
            || !matches!(self, Self::Draw | Self::Ping | Self::Rooms | Self::Churn)
    }

    /// Short rounds are the noisiest, and the cheapest to have more of.
    pub fn usual_rounds(self) -> usize {
        match self {
            Self::Chat => 7,
            Self::Draw => 5,
            Self::Burst | Self::Ping => 3,
            Self::Join | Self::Leave => 2,
            Self::EarlyMemory | Self::Memory | Self::Rooms | Self::Churn => 1,
        }
    }
}
