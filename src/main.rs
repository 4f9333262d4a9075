//! The `sadari` program.

fn main() -> std::process::ExitCode {
    sadari::main()
}
