//! The `hybrid-balance` command.

fn main() -> std::process::ExitCode {
    hybrid_balance::run_cli()
}
