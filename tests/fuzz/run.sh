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

# Usage: run_fuzzer TARGET OPTION...
run_fuzzer() {
  # Scratch files go in memory, so that no save waits for a disk.
  TMPDIR=/dev/shm FUZZ_TARGET=$1 "$build/fuzzer" -timeout=20 -max_len=16384 \
    -artifact_prefix="tests/fuzz/found/$1-" "${@:2}" "$corpus/$1"
}

# Searches for new inputs, and then gives every input that it has kept the slow checks.
fuzz() {
  local log=$build/$1.log
  if run_fuzzer "$1" -max_total_time="$seconds" -entropic=0 -dict="$build/words" >"$log" 2>&1 &&
    FUZZ_THOROUGH=1 ASAN_OPTIONS=malloc_context_size=30 run_fuzzer "$1" -runs=0 >>"$log" 2>&1; then
    echo "ok   $1: $(grep -m 1 -oP '^#\K\d+(?=\s+DONE)' "$log") inputs"
  else
    echo "FAIL $1: see $log"
    return 1
  fi
}
export -f run_fuzzer fuzz
export build seconds corpus
mkdir -p tests/fuzz/found
# shellcheck disable=SC2016 # It is the inner shell's argument.
echo "$targets" | xargs -n 1 -P "${FUZZ_JOBS:-$(nproc)}" bash -c 'fuzz "$0"'
