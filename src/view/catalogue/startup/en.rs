//! The start-up text in English.

use super::Words;

pub const WORDS: Words = Words {
    config: "Configuration",
    history: "History",
    listed: "People on the lobby's list",
    no_config: "none (defaults)",
    no_history: "off (in memory only, and lost on exit)",
    seeded: "Warning: --seed makes every draw predictable.",
    telnet_hint: "When --start skips the menu, telnet users need --telnet always for Korean names.",
    invite: "Give one of these to everyone on the same network.",
    local_only: "Only this computer can connect.",
    other_addresses: "If that fails, try",
    projector: "For a projector",
    stop: "Press Ctrl-C to stop.",
};
