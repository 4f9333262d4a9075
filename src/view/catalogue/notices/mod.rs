//! Notices and hints.

mod en;
mod ko;

use crate::event::Notice;
use crate::input::{Lang, Setting};

pub fn notice(lang: Lang, notice: &Notice) -> String {
    match lang {
        Lang::Ko => ko::notice(notice),
        Lang::En => en::notice(notice),
    }
}

/// A setting as its command would be typed.
fn setting(setting: Setting) -> String {
    match setting {
        Setting::Lang(lang) => format!("/lang {}", <&str>::from(lang)),
        Setting::Charset(charset) => format!("/charset {}", <&str>::from(charset)),
        Setting::Format(format) => format!("/format {}", <&str>::from(format)),
        Setting::Width(width) => format!("/width {}", width.limit().unwrap_or(0)),
    }
}
