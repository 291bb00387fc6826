//! Rebuilds the program when a bundled story changes, and links it statically on Linux.

use std::env::var;
use std::path::{Path, PathBuf};
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=stories");
    println!("cargo::rerun-if-changed=src/author/starter");
    let is_native_glibc = var("TARGET") == var("HOST") && var("TARGET").is_ok_and(|name| name.ends_with("linux-gnu"));
    if is_native_glibc && var("CARGO_FEATURE_STATIC").is_ok() {
        for argument in static_link_arguments().into_iter().flatten() {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}

/// Loading shared libraries is a third of a short run. A crate cannot turn on `crt-static` for itself, so
/// each library that rustc asks for gets a stand-in that names its static form.
///
/// Nothing, if this system cannot link that way, as one without the static C library cannot.
fn static_link_arguments() -> Option<[String; 2]> {
    let folder = PathBuf::from(var("OUT_DIR").ok()?);
    for (shared, script) in [
        ("libc.so", "GROUP(-l:libc.a -l:libgcc_eh.a -l:libgcc.a)"),
        ("libm.so", "INPUT(-l:libm.a)"),
        ("libgcc_s.so", "INPUT(-l:libgcc_eh.a)"),
    ] {
        std::fs::write(folder.join(shared), script).ok()?;
    }
    // Position-independent, so that its addresses are still random. Stories are not trusted.
    let arguments = [format!("-L{}", folder.display()), "-static-pie".into()];
    trial_runs(&folder, &arguments)?.then_some(arguments)
}

/// Builds and runs a tiny program that needs threads, unwinding and the maths library.
fn trial_runs(folder: &Path, arguments: &[String]) -> Option<bool> {
    const TRIAL: &str = "fn main() {
        assert!(std::thread::spawn(|| panic!()).join().is_err() && std::hint::black_box(2_f32).ln() > 0.0)
    }";
    std::fs::write(folder.join("trial.rs"), TRIAL).ok()?;
    let mut rustc = Command::new(var("RUSTC").ok()?);
    rustc.current_dir(folder).arg("trial.rs").args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    rustc.args(var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(var("CARGO_ENCODED_RUSTFLAGS").ok()?.split_terminator('\x1f'));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|output| output.status.success());
    Some(succeeds(&mut rustc) && succeeds(&mut Command::new(folder.join("trial"))))
}
