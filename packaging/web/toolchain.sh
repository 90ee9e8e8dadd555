# shellcheck shell=bash
# Makes sure that `cargo` can build for a browser, installing the target if it is missing.

web_target=wasm32-unknown-unknown
if [ ! -d "$(rustc --print target-libdir --target $web_target)" ] && ! rustup target add $web_target; then
    # Where rustup has no target to offer, conda-forge has a whole toolchain, from 1.96 on.
    toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/explo-ducks/rust-web
    [ -x "$toolchain/bin/cargo" ] || micromamba create -y -q -p "$toolchain" --no-deps -c conda-forge \
        rust=1.96.0 rust-std-x86_64-unknown-linux-gnu=1.96.0 rust-std-$web_target=1.96.0
    PATH=$toolchain/bin:$PATH
fi
# The network's cryptography is partly C, which only Clang compiles for a browser.
scripts/install-missing clang llvm
