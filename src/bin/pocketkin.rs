fn main() -> std::process::ExitCode {
    pocketkin_ctl::main()
}
