fn main() {
    // `include_dir!` does not tell cargo about files that are added to the folder.
    println!("cargo::rerun-if-changed=../builtin/messages");
}
