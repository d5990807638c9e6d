#!/bin/sh
# Builds for Windows and for ARM Linux. Under Wine and qemu, each build must verify a report made
# on another system, and write the same bytes itself. This takes minutes, so `.ci/run` leaves it out.
#
#   scripts/other-systems.sh [REPORT_DIR...]     reports/example by default
#
# It needs Rust with its `rust-src` component, and these Debian packages:
#   gcc-mingw-w64-x86-64 wine wine64 gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
set -eu
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || set -- reports/example

mkdir -p "${CARGO_TARGET_DIR:=target}"
built=$(cd "$CARGO_TARGET_DIR" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
RUSTC_BOOTSTRAP=1 cargo build --release --locked -Zbuild-std=std,panic_abort \
    --target x86_64-pc-windows-gnu --target aarch64-unknown-linux-gnu

# Rust's library asks bcryptprimitives.dll for random bytes, and Wine 8 does not have it.
x86_64-w64-mingw32-gcc -shared -o "$built/x86_64-pc-windows-gnu/release/bcryptprimitives.dll" -x c - -ladvapi32 <<'C'
#include <stddef.h>
unsigned char SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *bytes, size_t count) { return SystemFunction036(bytes, count); }
C

on_windows() {
    WINEDEBUG=-all WINEPREFIX="$built/wine" wine "$built/x86_64-pc-windows-gnu/release/neuronlab.exe" "$@"
}

on_arm() {
    qemu-aarch64 -L /usr/aarch64-linux-gnu "$built/aarch64-unknown-linux-gnu/release/neuronlab" "$@"
}

for system in on_windows on_arm; do
    for report in "$@"; do
        echo "$system: $report"
        $system verify --strict "$report"
        # Over the last report, if there is one; `diff` also finds whatever is left behind.
        $system run "$report/spec.toml" -o "$scratch/$system" >/dev/null
        diff -rq "$report" "$scratch/$system"
    done
done
