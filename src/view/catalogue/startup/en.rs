//! The start-up text in English.

use super::Words;

pub const WORDS: Words = Words {
    config: "Configuration",
    history: "History",
    listed: "People on the lobby's list",
    lobby_saved: "The lobby is saved, so the file's people join its saved list, rules and winners.",
    lobby_not_saved: "The lobby is not saved, so its winners last only while someone is inside (/set save yes).",
    added_from_file: "Added from the file, also if they had been removed",
    not_in_file: "Warning: on its saved list but not in the file, and playing too",
    not_in_file_remedy: "To remove them: /kick NAMES. For another group, use another room (/join NAME) or another --history.",
    reading: "This is how the list was read. To see all of it: sadari list FILE",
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
