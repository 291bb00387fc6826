fn main() -> std::process::ExitCode {
    duskwick::cli::run()
}
