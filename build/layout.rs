//! Asks the linker for a program of which little has to be in memory at once.

use std::env;
use std::process::Command;

/// The first that names a function places it.
const SCRIPTS: [&str; 2] = ["build/code_in_use.ld", "build/layout.ld"];

pub(crate) fn request() {
    SCRIPTS.iter().for_each(|script| println!("cargo::rerun-if-changed={script}"));
    let setting = |name| env::var(name).unwrap_or_default();
    // Not every linker reads scripts.
    let has_own_linker = !setting("RUSTC_LINKER").is_empty()
        || ["fuse-ld", "linker"]
            .iter()
            .any(|word| setting("CARGO_ENCODED_RUSTFLAGS").contains(word));
    let is_native = [setting("HOST"), setting("TARGET")] == ["x86_64-unknown-linux-gnu"; 2];
    if !is_native || has_own_linker || setting("PROFILE") != "release" {
        return;
    }
    for script in SCRIPTS {
        println!("cargo::rustc-link-arg-bins=-T{}/{script}", setting("CARGO_MANIFEST_DIR"));
    }
    // A program with SDL in it is meant for other systems too, which may be older.
    if setting("CARGO_FEATURE_BUNDLED").is_empty() && glibc_minor().is_some_and(|minor| minor >= 36)
    {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_minor() -> Option<u32> {
    let said = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    str::from_utf8(&said).ok()?.trim().split('.').nth(1)?.parse().ok()
}
