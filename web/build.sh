#!/usr/bin/env bash
# Builds the workbench from source: into web/workbench.html, or into the file that is named.
set -euo pipefail
page=$(realpath -m "${1:-$(dirname "$0")/workbench.html}")
cd "$(dirname "$0")"
target=wasm32-unknown-unknown

if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
  if command -v micromamba >/dev/null; then
    rust=$PWD/build/rust
    [ -x "$rust/bin/cargo" ] ||
      micromamba create -qy -p "$rust" -c conda-forge rust=1.96 rust-std-$target=1.96
    export PATH="$rust/bin:$PATH"
  else
    rustup target add $target
  fi
fi
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund

# SIMD is for the board's floods, and the stack is that of a native thread. Paths would otherwise
# show in the page, in the messages of panics. wasm-bindgen reads the module whole, and strips it.
flags="'-Ctarget-feature=+simd128', '-Clink-arg=-zstack-size=2097152', '--remap-path-prefix=$HOME=~'"
# Nobody waits for this build, so it optimises the main crate too.
own=profile.release.package.hybrid-balance
cargo rustc --manifest-path ../Cargo.toml --locked --release --lib --crate-type cdylib \
  --no-default-features --target $target --target-dir build/cargo \
  --config $own.strip=false --config $own.opt-level=3 \
  --config "target.$target.rustflags=[$flags]"
cargo run --locked --package hybrid-balance-bindgen --example bindgen --target-dir build/cargo -- \
  build/cargo/$target/release/hybrid_balance.wasm build
# A digest of every file that went into the engine, which is the same on any machine.
cut -d' ' -f2- build/cargo/$target/release/hybrid_balance.d | xargs realpath --relative-to=.. |
  LC_ALL=C sort -u | (cd .. && xargs sha256sum Cargo.toml Cargo.lock src/engine/Cargo.toml web/build.sh) |
  sha256sum | cut -d' ' -f1 >build/engine.sha256
node bundle.js "$page"
