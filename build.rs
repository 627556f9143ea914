//! Gives the programs an icon and a version on Windows.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target.contains("windows")) {
        add_an_icon_and_a_version();
    }
}

/// Explorer, the taskbar and the list of start-up apps show these.
fn add_an_icon_and_a_version() {
    println!("cargo::rerun-if-changed=packaging/pocketkin.ico");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon("packaging/pocketkin.ico");
    resource.set("ProductName", "Pocketkin");
    resource.set("FileDescription", "Pocketkin");

    // A check from another system has no resource compiler, and links nothing.
    if let Err(why) = resource.compile() {
        println!("cargo::warning=the programs will have no icon or version: {why}");
    }
}
