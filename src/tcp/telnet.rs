//! Separates telnet commands (RFC 854) from text, one byte at a time.

const SE: u8 = 240;
const SB: u8 = 250;
const WILL: u8 = 251;
const WONT: u8 = 252;
const DO: u8 = 253;
const DONT: u8 = 254;
const IAC: u8 = 255;

const END_OF_FILE: u8 = 236;
const INTERRUPT_PROCESS: u8 = 244;
const ERASE_CHARACTER: u8 = 247;
const ERASE_LINE: u8 = 248;

const BINARY: u8 = 0;
const TIMING_MARK: u8 = 6;

/// Until it is sent this, GNU telnet takes bytes of Hangul for its control keys.
pub const DO_BINARY: [u8; 3] = [IAC, DO, BINARY];

/// Follows Ctrl-C. Telnet then discards all output up to the reply.
pub const DO_TIMING_MARK: [u8; 3] = [IAC, DO, TIMING_MARK];

/// What one more byte turned out to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// The middle of a command.
    Nothing,
    Text(u8),
    /// A byte of text after a stray `0xff`.
    Damaged(u8),
    /// A byte inside a subnegotiation, which is ignored but counted.
    Parameter,
    Command(Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Do(u8),
    Will(u8),
    Interrupt,
    EndOfFile,
    EraseCharacter,
    EraseLine,
    EndOfParameters,
    Other,
}

impl Command {
    /// Every option is refused, and a refusal is never answered, so no negotiation can loop.
    pub fn reply(self, asked_for_binary: bool) -> Option<[u8; 3]> {
        match self {
            Self::Do(option) => Some([IAC, WONT, option]),
            Self::Will(BINARY) if asked_for_binary => None,
            Self::Will(option) => Some([IAC, DONT, option]),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Parser {
    #[default]
    Text,
    AfterIac,
    /// Waits for the option of this verb.
    AfterVerb(u8),
    Parameters,
    ParametersAfterIac,
}

impl Parser {
    pub fn feed(&mut self, byte: u8) -> Token {
        let command = |command| (Self::Text, Token::Command(command));
        let token;
        (*self, token) = match (*self, byte) {
            (Self::Text, IAC) => (Self::AfterIac, Token::Nothing),
            (Self::Text, _) | (Self::AfterIac, IAC) => (Self::Text, Token::Text(byte)),
            (Self::AfterIac, SB) => (Self::Parameters, Token::Command(Command::Other)),
            (Self::AfterIac, WILL..=DONT) => (Self::AfterVerb(byte), Token::Nothing),
            (Self::AfterIac | Self::ParametersAfterIac, SE) => command(Command::EndOfParameters),
            (Self::AfterIac, INTERRUPT_PROCESS) => command(Command::Interrupt),
            (Self::AfterIac, END_OF_FILE) => command(Command::EndOfFile),
            (Self::AfterIac, ERASE_CHARACTER) => command(Command::EraseCharacter),
            (Self::AfterIac, ERASE_LINE) => command(Command::EraseLine),
            (Self::AfterIac, END_OF_FILE..) => command(Command::Other),
            // No command at all, but damaged text. Swallowing a line end here would look like a hang.
            (Self::AfterIac, _) => (Self::Text, Token::Damaged(byte)),
            (Self::AfterVerb(DO), option) => command(Command::Do(option)),
            (Self::AfterVerb(WILL), option) => command(Command::Will(option)),
            (Self::AfterVerb(_), _) => command(Command::Other),
            (Self::Parameters, IAC) => (Self::ParametersAfterIac, Token::Nothing),
            (Self::Parameters | Self::ParametersAfterIac, _) => {
                (Self::Parameters, Token::Parameter)
            }
        };
        token
    }
}
