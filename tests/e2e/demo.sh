#!/usr/bin/env bash
# A real server on loopback, two bots that play the workbench, and a client that watches them and
# writes screenshots. Usage: demo.sh BUILD_DIR [PICTURE_DIR [GAME_OPTION...]]
set -euo pipefail
build=$1
out=${2:-$build/demo}
mkdir -p "$out"
rm -f "$out"/{start,web,launch,swing,blade,wipeout,finish}.png

started=()
trap 'kill "${started[@]}" 2>/dev/null || true' EXIT

# Waits for a line of the server's log, and prints the part of it that matches.
await() {
  for _ in $(seq 200); do
    grep -Eo -m1 "$1" "$out/server.log" && return
    sleep 0.05
  done
  echo "demo: the server never said '$1'; see $out/server.log" >&2
  return 1
}

: >"$out/server.log"
rm -rf "$out/data"
timeout 180 "$build/dragline-server" --bind 127.0.0.1 --port 0 --data "$out/data" >>"$out/server.log" &
started+=($!)
address=$(await '127\.0\.0\.1:[0-9]+')
echo "A server is listening on $address. Two bots play the workbench, which takes about 40 seconds."

"$build/dragline-bots" --join "$address" --level workbench --until-finish --timeout 150 \
  --report "$out/report.json" &
bots=$!
started+=($!)
await 'joined workbench' >/dev/null
timeout 170 "$build/dragline" --join "$address" --spectate --highlights "$out" "${@:3}" &
watcher=$!
started+=($!)

wait "$bots"
wait "$watcher"
echo "They finished. Screenshots:"
ls -tr "$out"/*.png
