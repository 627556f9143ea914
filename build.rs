//! Links `pocketkin` at a fixed address on Linux. A shell prompt runs it every time, and the loader
//! would otherwise first fill in over 20,000 addresses.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        println!("cargo::rustc-link-arg-bin=pocketkin=-no-pie");
    }
}
