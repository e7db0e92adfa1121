#!/usr/bin/env bash
# Makes every picture in the README and the docs.
set -euo pipefail
cd "$(dirname "$0")"

hanoi() { cargo run --quiet --release -- "$@"; }
still() { hanoi "${@:2}" --lang en --size 80x24 --font-size 15 --record "$1"; }

hanoi 6 --panel tree --speed 5e18 --lang en --size 96x26 --font-size 16 --record tour.gif \
    --keys 'o 1.2s o 0.4s o 1.6s n 64 enter a 3s tab space 3s space 2s space 2s'
hanoi josephus --lang zh --size 80x24 --font-size 15 --record circle-zh.gif
still recursion.png 5 --at 12
still write.png write --preset no-return --keys end
still digits.png 6 --at 44 --panel digits --theme gold
still ring.png josephus 41 --survivors 2 --at 20
still map.png 4 --rule adjacent --at 50 --panel map
still circle.png josephus 7 -m 3 --panel recursion --at 1 --background light
