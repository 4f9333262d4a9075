//! How one connection likes its output.

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr, VariantNames};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    #[default]
    Ko,
    En,
}

impl Lang {
    /// The reward that means "nothing". These four are rewards, not wording: they are stored.
    pub fn blank(self) -> &'static str {
        match self {
            Self::Ko => "꽝",
            Self::En => "miss",
        }
    }

    pub fn win(self) -> &'static str {
        match self {
            Self::Ko => "당첨",
            Self::En => "win",
        }
    }

    pub fn rank(self, number: usize) -> String {
        match self {
            Self::Ko => format!("{number}번"),
            Self::En => number.to_string(),
        }
    }

    pub fn team(self, number: usize) -> String {
        match self {
            Self::Ko => format!("{number}팀"),
            Self::En => format!("team {number}"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
pub enum Charset {
    #[default]
    #[strum(to_string = "utf-8", serialize = "utf8")]
    Utf8,
    #[strum(to_string = "cp949", serialize = "euc-kr")]
    Cp949,
}

/// The columns that a ladder may fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Width {
    columns: u16,
    /// Set by `/width`. Solo games ignore a width that is merely the server's default.
    chosen: bool,
}

impl Width {
    pub const RANGE: RangeInclusive<usize> = 20..=10_000;
    pub const UNLIMITED: Self = Self { columns: 0, chosen: false };

    /// 0 means no limit.
    pub fn new(columns: usize) -> Option<Self> {
        let columns = Some(columns).filter(|&n| n == 0 || Self::RANGE.contains(&n))?;
        Some(Self { columns: columns.try_into().ok()?, chosen: false })
    }

    pub fn chosen(self) -> Self {
        Self { chosen: true, ..self }
    }

    pub fn is_chosen(self) -> bool {
        self.chosen
    }

    pub fn limit(self) -> Option<usize> {
        (self.columns > 0).then_some(self.columns.into())
    }
}

impl Default for Width {
    fn default() -> Self {
        Self { columns: 80, chosen: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    pub lang: Lang,
    pub format: Format,
    pub width: Width,
    pub color: bool,
}

impl Style {
    pub fn is_coloured(self) -> bool {
        self.color && self.format == Format::Text
    }

    /// JSON is never folded.
    pub fn fold_width(self) -> Width {
        match self.format {
            Format::Text => self.width,
            Format::Json => Width::UNLIMITED,
        }
    }

    /// A character set is left to the door, which also decodes with it.
    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Lang(lang) => self.lang = lang,
            Setting::Format(format) => self.format = format,
            Setting::Width(width) => self.width = width,
            Setting::Color(color) => self.color = color,
            Setting::Charset(_) => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Lang(Lang),
    Charset(Charset),
    Format(Format),
    Width(Width),
    Color(bool),
}
