//! `sadari verify`: checks a receipt.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;

use super::complain;
use crate::record::{Receipt, ReceiptError};
use crate::text::printable;
use crate::view;

#[derive(clap::Args)]
pub struct Args {
    /// The receipt, or - for standard input
    #[arg(value_name = "FILE|-")]
    pub file: PathBuf,
    /// The seal (봉인 코드) that the room saw before the draw: 32 to 64 hex digits
    #[arg(long, value_name = "HEX", value_parser = commitment)]
    pub commitment: Option<String>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let file = args.file.display();
    let bytes = read(&args.file).with_context(|| format!("cannot read {file}"))?;
    let receipt = Receipt::parse(&bytes).with_context(|| file.to_string())?;
    if let Err(flaw) = receipt.verify().and_then(|()| compare(&receipt, args.commitment.as_deref()))
    {
        complain(format_args!("{file}: {flaw}"));
        return Ok(ExitCode::FAILURE);
    }
    io::stdout().write_all(report(&receipt, args.commitment.is_some()).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Reads one byte too many at most, so that an endless input is refused too.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(crate::record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn compare(receipt: &Receipt, seen: Option<&str>) -> Result<(), ReceiptError> {
    match seen {
        Some(seen) if !receipt.commitment.to_lowercase().starts_with(seen) => {
            Err(ReceiptError::DoesNotHold(format!(
                "its commitment is {}, not {seen}",
                receipt.commitment
            )))
        }
        _ => Ok(()),
    }
}

fn report(receipt: &Receipt, was_compared: bool) -> String {
    let Receipt { id, room, time, commitment, .. } = receipt;
    let heading = printable(&format!("Draw #{id} in [{room}] at {time} holds."));
    let advice = if was_compared {
        "It is the one that you gave."
    } else {
        "Compare its first 32 digits with the seal that the room saw before the draw."
    };
    let warning = if receipt.seeded {
        "Warning: the server had a seed, so this draw was predictable.\n"
    } else {
        ""
    };
    let layout = crate::record::Record::from(receipt.clone()).unchecked_layout();
    let caveat = layout.map_or(String::new(), |layout| {
        format!("Layout {layout} is unknown to this release, so the layout was not checked.\n")
    });
    format!(
        "{heading}\n\n{}\nCommitment: {commitment}\n{advice}\n\
         Check too that these are the names and rewards that the room saw.\n{warning}{caveat}",
        view::stored::stored_results(&receipt.clone().into()),
    )
}

fn commitment(typed: &str) -> Result<String, &'static str> {
    let digits = crate::text::keyword(&crate::text::clean(typed));
    let is_valid =
        (32..=64).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_hexdigit());
    is_valid.then_some(digits).ok_or("it must be 32 to 64 hex digits")
}
