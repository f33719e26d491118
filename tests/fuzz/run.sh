#!/bin/bash
# Runs fuzz targets, as many at once as there are cores. What they learn stays in BUILD_DIR/corpus.
# An input that finds a fault is written to tests/fuzz/found, to be committed with its fix.
# Usage: run.sh BUILD_DIR SECONDS [TARGET...]
set -euo pipefail

build=$1
seconds=$2
shift 2
corpus=$build/corpus
targets=${*:-$(sed -n '/define FUZZ_TARGETS/,/^$/p' tests/fuzz/targets.h | grep -oP 'X\(\K\w+(?=\))')}

seed() {
  mkdir -p "$corpus/$1"
  cp "${@:2}" "$corpus/$1"
}

"$build/tests/tools/fuzz_seeds" "$corpus"
seed level assets/levels/{sandbox,gauntlet}.yaml
seed template assets/templates/*
seed dialogue assets/levels/*.dialogue.yaml
seed others assets/levels/workbench.route.yaml assets/models/p*.yaml
for folder in tests/fuzz/seeds/*; do
  seed "$(basename "$folder")" "$folder"/*
done

# The names of fields, kinds and orders.
grep -rhoP '(FIELD\(\w+, \w+, |FIELD_AS\(\w+, "|X\(\d+, )\K\w+' common client server |
  sort -u | sed 's/.*/"&"/' >"$build/words"

fuzz() {
  # Scratch files go in memory, so that no save waits for a disk.
  if TMPDIR=/dev/shm FUZZ_TARGET=$1 ASAN_OPTIONS=detect_leaks=1 "$build/fuzzer" \
    -max_total_time="$seconds" -timeout=20 -entropic=0 \
    -max_len=16384 -dict="$build/words" -artifact_prefix="tests/fuzz/found/$1-" "$corpus/$1" \
    >"$build/$1.log" 2>&1; then
    echo "ok   $1: $(grep -oP '^#\K\d+(?=\s+DONE)' "$build/$1.log") inputs"
  else
    echo "FAIL $1: see $build/$1.log"
    return 1
  fi
}
export -f fuzz
export build seconds corpus
mkdir -p tests/fuzz/found
# shellcheck disable=SC2016 # It is the inner shell's argument.
echo "$targets" | xargs -n 1 -P "${FUZZ_JOBS:-$(nproc)}" bash -c 'fuzz "$0"'
