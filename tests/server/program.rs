//! A client that reads JSON, so that its tests do not depend on any wording.

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::harness::{Client, Home, Server};

impl Home {
    /// Each start is a new day: no seat outlasts a stop.
    pub fn day_command(&self, arguments: &str) -> Command {
        let mut command = self.sadari(&format!("--history draws.db --lang en {arguments}"));
        command.env("SADARI_SEAT_SECONDS", "0").env("SADARI_BROADCASTS_PER_SECOND", "0");
        command.stderr(Stdio::null());
        command
    }

    pub fn new_day(&self, arguments: &str) -> Server {
        Server::spawn(&mut self.day_command(arguments))
    }

    /// Enters the lobby with the code that `sadari rooms` has for it, if it is saved. Everyone in
    /// these tests has one address, so the room cannot know its owner by that.
    pub fn owner_enters(&self, server: &Server, name: &str) -> Program {
        let rooms = self.run("rooms --codes --history draws.db", "").out;
        let lobby = rooms.lines().find(|row| row.starts_with("lobby"));
        let code = lobby.and_then(|row| row.split_whitespace().last());
        let claim = code.map(|code| format!("/claim {code}|")).unwrap_or_default();
        let mut program = Program { client: server.connect(), greeting: Events(Vec::new()) };
        program.greeting = program.types(&format!("/format json|/name {name}|{claim}/join lobby"));
        program
    }

    /// What `sadari history` prints.
    #[track_caller]
    pub fn history(&self, arguments: &str) -> String {
        let ran = self.run(&format!("history --history draws.db {arguments}"), "");
        assert_eq!(ran.code, 0, "{}", ran.err);
        ran.out
    }
}

pub struct Program {
    pub client: Client,
    /// What they were told on entering.
    pub greeting: Events,
}

impl Server {
    /// Tries to enter the lobby.
    pub fn knock(&self, name: &str) -> Program {
        let mut program = Program { client: self.connect(), greeting: Events(Vec::new()) };
        program.greeting = program.tries(&format!("/format json|/name {name}|/join lobby"));
        program
    }

    #[track_caller]
    pub fn enter(&self, name: &str) -> Program {
        let program = self.knock(name);
        program.greeting.last("welcome");
        program
    }
}

impl Program {
    /// Sends lines, which are separated by `|`, and gives all that has arrived by their end.
    #[track_caller]
    pub fn tries(&mut self, lines: &str) -> Events {
        self.client.send(&format!("{}\n/ping\n", lines.replace('|', "\n")));
        Events::of(&self.client.until(r#""type":"pong""#))
    }

    /// None of these lines may be refused.
    #[track_caller]
    pub fn types(&mut self, lines: &str) -> Events {
        let events = self.tries(lines);
        assert_eq!(events.all("error").next(), None, "after {lines}");
        events
    }

    /// The line that opens someone's envelope, as the owner's `/secret` has it.
    #[track_caller]
    pub fn invitation_of(&mut self, name: &str) -> String {
        let list = self.types("/secret").last("envelopes");
        let invitation =
            list["invitations"].as_array().unwrap().iter().find(|it| it["name"] == name);
        format!("/envelope {}", text(&invitation.unwrap()["code"]))
    }

    /// The code of the error.
    #[track_caller]
    pub fn is_refused(&mut self, line: &str) -> String {
        text(&self.tries(line).last("error")["code"])
    }

    /// Kills the server after so many lines of its answer, and gives all that got out. It runs
    /// ahead of this reader, so the kill lands wherever it happens to be.
    pub fn types_until_killed(mut self, lines: &str, after: usize, mut server: Server) -> Events {
        self.client.send(&format!("{}\n/ping\n", lines.replace('|', "\n")));
        let mut seen = String::new();
        while seen.lines().count() < after && !seen.contains(r#""type":"pong""#) {
            seen += &self.client.until("");
        }
        server.child.kill().unwrap();
        let mut unread = Vec::new();
        let _ = self.client.0.read_to_end(&mut unread);
        Events::of(&(seen + &String::from_utf8_lossy(&unread)))
    }
}

#[derive(Debug)]
pub struct Events(pub Vec<Value>);

impl Events {
    /// The lines that are JSON.
    pub fn of(transcript: &str) -> Self {
        Self(transcript.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
    }

    pub fn all(&self, kind: &str) -> impl Iterator<Item = &Value> {
        self.0.iter().filter(move |event| event["type"] == kind)
    }

    #[track_caller]
    pub fn last(&self, kind: &str) -> Value {
        let Some(event) = self.all(kind).last() else { panic!("no {kind} in {self:?}") };
        event.clone()
    }

    /// Each name with its reward, in the order of their reveal.
    pub fn results(&self) -> Vec<(String, String)> {
        let results = self.all("results").flat_map(|event| event["results"].as_array().unwrap());
        results.map(|it| (text(&it["name"]), text(&it["reward"]))).collect()
    }

    /// Checks that a message names this line to type, and gives it back.
    #[track_caller]
    pub fn suggested<'a>(&self, line: &'a str) -> &'a str {
        let names_it = |event: &Value| event["text"].as_str().is_some_and(|it| it.contains(line));
        assert!(self.0.iter().any(names_it), "no {line} in {self:?}");
        line
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

pub fn column(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| text(&item[key])).collect()
}
