//! `sadari play`: a solo game on standard input and output.

use std::io::{self, BufRead, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Context;

use super::trouble::complain;
use super::{args, startup};
use crate::dialogue::{Standalone, State};
use crate::event::Event;
use crate::input::{Input, Style};
use crate::tcp::{LineReader, Read};
use crate::view::View;
use crate::view::colour::{BEAT, BEAT_TIME, RUN};

pub fn run(args: args::Play) -> anyhow::Result<ExitCode> {
    let (config, _) = args.settings.load(Vec::new(), true)?;
    let style = Style { lang: config.lang, color: config.color == Some(true), ..Style::default() };
    let (mut game, opening) = Standalone::open(args.game.parse()?, config.rules, style)
        .context("that is not a solo game")?;
    show(&opening, game.style)?;

    let mut reader = LineReader::for_pipe(config.limits.line_bytes);
    while let Some(input) = next_input(&mut reader).context("cannot read standard input")? {
        let (events, state) = game.handle(input);
        show(&events, game.style)?;
        if state == State::Over {
            return Ok(ExitCode::SUCCESS);
        }
    }
    complain("the input ended before the game did");
    Ok(ExitCode::FAILURE)
}

fn next_input(reader: &mut LineReader) -> io::Result<Option<Input>> {
    let mut stdin = io::stdin().lock();
    loop {
        match reader.next() {
            Some(Read::Input(input)) => return Ok(Some(input)),
            Some(Read::Telnet(_)) => {}
            Some(Read::End) => return Ok(None),
            None => {
                let bytes = stdin.fill_buf()?;
                let length = bytes.len();
                reader.push(bytes);
                stdin.consume(length);
            }
        }
    }
}

fn show(events: &[Event], mut style: Style) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    let is_terminal = stdout.is_terminal();
    style.color &= !is_terminal || startup::takes_escapes();
    let mut bytes = Vec::new();
    events.iter().for_each(|event| View { style, ..View::default() }.render(event, &mut bytes));
    bytes.retain(|&byte| byte != RUN);
    for (number, stretch) in bytes.split(|&byte| byte == BEAT).enumerate() {
        if number > 0 && is_terminal {
            std::thread::sleep(BEAT_TIME);
        }
        stdout.write_all(stretch)?;
    }
    Ok(())
}
