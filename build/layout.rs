//! Asks the linker for a program of which little has to be in memory at once.

use std::env;
use std::process::Command;

pub(crate) fn request() {
    println!("cargo::rerun-if-changed=build/layout.ld");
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
    println!("cargo::rustc-link-arg-bins=-T{}/build/layout.ld", setting("CARGO_MANIFEST_DIR"));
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
