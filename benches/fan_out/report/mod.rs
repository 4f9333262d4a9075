//! The results as Markdown.

mod markdown;
mod targets;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use crate::contender::Contender;
use crate::load::{LOOPS, Who};
use crate::options::{Cores, Plan};
use crate::process::Process;
use crate::procfs;
use crate::results::{Results, Samples, Series};
use crate::scenario::Scenario::{self, Burst, Chat, Draw, EarlyMemory, Join, Leave, Memory};
use markdown::{bytes, count, multiple, ranged, row, table, time};

/// The scenarios that are compared across servers and sizes.
const COMPARED: [Scenario; 7] = [Chat, Burst, Join, Leave, EarlyMemory, Memory, Draw];

/// The machine, and each server's version or why it is left out.
pub fn setting(contenders: &[Contender], baseline: Option<&Path>) -> Result<String> {
    let mut text = format!("- {}\n", procfs::machine()?);
    let has_own_program = |it: &&Contender| {
        !matches!(it, Contender::Floor | Contender::SadariColour | Contender::SadariTcp)
    };
    for contender in contenders.iter().filter(has_own_program) {
        text += &match contender.program(baseline) {
            Ok(program) => format!("- {contender}: {}\n", version(&program)?),
            Err(reason) => format!("- {contender} is left out: {reason}\n"),
        };
    }
    Ok(text)
}

/// The program's name and number, without the details of its build.
fn version(program: &Path) -> Result<String> {
    let line = Process::start(Command::new(program).arg("--version"), None)?.read_line()?;
    Ok(line.split(" sha=").next().unwrap_or_default().to_owned())
}

pub fn tables(plan: &Plan, results: &Results) -> String {
    let Results { figures, server_cpu, churn: readings, .. } = results;
    let cores = match plan.cores {
        Cores::Pinned => "server on one core, load on another",
        Cores::Unpinned => "unpinned",
    };
    let repeats = match plan.repeats {
        1 => "one repeat".to_owned(),
        repeats => format!("median of {repeats} repeats"),
    };
    [
        format!("## {:?}, {cores}: {repeats}\n", plan.clients),
        // The targets are set for one core each.
        if plan.cores == Cores::Pinned { targets::verdicts(plan, results) } else { String::new() },
        medians("Time and memory", plan, figures),
        ratios("sadari as a multiple of each, with the range of the repeats", plan, figures),
        growth(plan, figures),
        medians("The server's own CPU time", plan, server_cpu),
        ratios("The same for CPU time", plan, server_cpu),
        solo(results),
        pings(plan, figures),
        loops(plan, &results.loops),
        churn(readings),
    ]
    .concat()
}

fn medians(title: &str, plan: &Plan, samples: &Samples) -> String {
    grid(title, plan, &plan.contenders, |series| {
        let show = if series.scenario.is_memory() { bytes } else { time };
        Some(show(samples.spread(series)?.median))
    })
}

fn ratios(title: &str, plan: &Plan, figures: &Samples) -> String {
    let others: Vec<_> =
        plan.contenders.iter().copied().filter(|&other| other != Contender::Sadari).collect();
    grid(title, plan, &others, |other| {
        // The floor's memory is too near nothing to divide by.
        if other.scenario.is_memory() && other.contender == Contender::Floor {
            return None;
        }
        let own = Series { contender: Contender::Sadari, ..other };
        Some(ranged(figures.ratio(own, other)?, multiple))
    })
}

/// A row for each scenario and size, and a column for each contender.
fn grid(
    title: &str,
    plan: &Plan,
    columns: &[Contender],
    cell: impl Fn(Series) -> Option<String>,
) -> String {
    let cases = COMPARED.iter().flat_map(|&it| plan.sizes.iter().map(move |&size| (it, size)));
    let rows = cases.filter_map(|(scenario, members)| {
        let cells = columns.iter().map(|&column| cell(Series::new(scenario, members, column)));
        row(&[scenario.title().into(), count(members)], cells)
    });
    table(title, &header(&["Scenario", "Members"], columns), rows.collect())
}

fn growth(plan: &Plan, figures: &Samples) -> String {
    let &[.., smaller, largest] = plan.sizes.as_slice() else { return String::new() };
    let rows = COMPARED.iter().filter_map(|&scenario| {
        let cell = |&contender| figures.growth(Series::new(scenario, largest, contender), smaller);
        row(&[scenario.title().into()], plan.contenders.iter().map(|it| cell(it).map(multiple)))
    });
    let title = format!("A member's cost among {}, against {}", count(largest), count(smaller));
    table(&title, &header(&["Scenario"], &plan.contenders), rows.collect())
}

fn solo(results: &Results) -> String {
    let rows = results.resident.series().filter_map(|series| {
        let cell = |samples: &Samples, show| Some(ranged(samples.spread(series)?, show));
        let cells = [
            cell(&results.figures, time),
            cell(&results.server_cpu, time),
            cell(&results.received, bytes),
            cell(&results.resident, bytes),
        ];
        row(&[series.scenario.title().into(), count(series.members)], cells.into_iter())
    });
    let labels =
        ["Scenario", "Members", "Time", "Server CPU", "Sent to each", "Memory for each afterwards"];
    table("sadari alone", &header(&labels, &[]), rows.collect())
}

fn loops(plan: &Plan, worst_pings: &[Duration]) -> String {
    let rows = LOOPS.iter().zip(worst_pings).map(|(&(who, lines), worst)| {
        let who = match who {
            Who::Guests => format!("{} guests", plan.looping_guests),
            Who::Host => "the host".to_owned(),
        };
        vec![who, format!("`{}`", lines.join("`, `")), time(worst.as_secs_f64())]
    });
    let title = format!("Another room, while some of {} loop", count(plan.largest_room()));
    table(&title, &header(&["Who", "Repeats", "The worst `/ping`"], &[]), rows.collect())
}

fn pings(plan: &Plan, figures: &Samples) -> String {
    let rows = plan.sizes.iter().filter_map(|&members| {
        let worst =
            figures.spread_of_rounds(Series::new(Scenario::Ping, members, Contender::Sadari))?;
        Some(vec![count(members), time(worst.median), time(worst.most)])
    });
    let header = header(&["Members drawing", "In the median draw", "In any draw"], &[]);
    table("The worst `/ping` in a small room", &header, rows.collect())
}

fn churn(readings: &[(usize, u64)]) -> String {
    let rows = readings.iter().map(|&(connections, resident)| {
        let kibibytes = format!("{} KiB", count((resident / 1024) as usize));
        vec![count(connections), kibibytes, multiple(resident as f64 / readings[0].1 as f64)]
    });
    let header = header(&["Connections since the warm-up", "Resident", "Against the first"], &[]);
    table("Memory over connections opened and closed", &header, rows.collect())
}

fn header(labels: &[&str], contenders: &[Contender]) -> Vec<String> {
    let labels = labels.iter().map(ToString::to_string);
    labels.chain(contenders.iter().map(ToString::to_string)).collect()
}
