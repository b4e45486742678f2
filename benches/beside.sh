#!/usr/bin/env bash
# Compares the CPU time of two builds on one command:  benches/beside.sh OLD NEW run --games 1000
# A shared machine can swing by a factor of two from minute to minute, so both run at once on one
# core, and the quicker one repeats until the other is done. It needs GNU time.
set -euo pipefail
builds=("$(realpath "$1")" "$(realpath "$2")")
shift 2
scratch=$(mktemp -d)
stop() {
  for job in $(jobs -pr); do kill -KILL -- "-$job"; done
  wait
} 2>/dev/null
trap 'stop; rm -rf "$scratch"' EXIT

set -m
for side in 0 1; do
  until [ -s "$scratch/0" ] && [ -s "$scratch/1" ]; do
    taskset -c "${CORE:-0}" time -a -o "$scratch/$side" -f '%U %M' \
      "${builds[side]}" "$@" --threads 1 --quiet --out "$scratch/out-$side" >/dev/null
  done &
done
wait -n
# A run that went on alone would have the core's caches to itself.
stop
awk 'FNR == 1 { side++ } { seconds[side] += $1; runs[side]++; memory[side] = $2 / 1024 }
  END { old = seconds[1] / runs[1]; new = seconds[2] / runs[2]
    printf "old %.1f s, %d MB; new %.1f s, %d MB; ratio %.2f\n", old, memory[1], new, memory[2], new / old }
' "$scratch/0" "$scratch/1"
