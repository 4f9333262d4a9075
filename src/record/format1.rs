//! Format 1: a draw that the secret alone decided. Every later format has its keys too.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Basis, Kind, Record, Replaces};

pub const NUMBER: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Record")]
struct Keys {
    id: u64,
    time: String,
    room: String,
    host: String,
    commitment: String,
    secret: String,
    seeded: bool,
    names: Vec<String>,
    rewards: Vec<String>,
    rungs: Vec<String>,
    bottom: Vec<String>,
    results: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    layout: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_understood")]
    kind: Option<Kind>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_understood")]
    blanks: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_understood")]
    replaces: Option<Replaces>,
    #[serde(
        default,
        skip_serializing_if = "std::ops::Not::not",
        deserialize_with = "if_understood"
    )]
    void: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    listed_as: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    removed: Vec<String>,
    #[serde(skip)]
    basis: Basis,
}

pub fn read(json: &str) -> serde_json::Result<Record> {
    Keys::deserialize(&mut serde_json::Deserializer::from_str(json))
}

/// Writes the keys that every format has, and then those that `format` adds.
pub fn write<S: Serializer>(
    format: u64,
    record: &Record,
    added: impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Written<'a, T> {
        format: u64,
        #[serde(flatten, with = "Keys")]
        record: &'a Record,
        #[serde(flatten)]
        added: T,
    }
    Written { format, record, added }.serialize(serializer)
}

/// For a key that proves nothing. A later release may give it a value that this one does not know,
/// and the draw can be checked all the same.
fn if_understood<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    let value = <&RawValue>::deserialize(deserializer)?;
    Ok(serde_json::from_str(value.get()).unwrap_or_default())
}
