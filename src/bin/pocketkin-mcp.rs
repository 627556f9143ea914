fn main() -> std::process::ExitCode {
    pocketkin_mcp::main()
}
