#!/usr/bin/env bash
# Fuzzes the CSV parser under the address and undefined-behaviour sanitizers.
# Usage: bash native/fuzz/run.sh [SECONDS] [SEED]
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"${CXX:-g++}" -std=c++17 -O1 -g -Wall -Wextra -Wno-psabi -fsanitize=address,undefined -fno-sanitize-recover=all \
  -D_GLIBCXX_ASSERTIONS -Isrc fuzz/csv_fuzz.cpp src/kernels/csv.cpp -o "$folder/fuzz"
"$folder/fuzz" "${1:-60}" "${2:-1}"
