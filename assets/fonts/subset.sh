#!/usr/bin/env bash
# Cuts the fonts that GIFs and PNGs are drawn with down to the characters that the program shows.
# Run it after adding a character to src/i18n or src/ui; a test says when one is missing.
# Needs Debian's fonttools, fonts-jetbrains-mono and fonts-noto-cjk.
set -euo pipefail
cd "$(dirname "$0")"

characters=$(mktemp)
trap 'rm "$characters"' EXIT
cat ../../src/i18n/*.rs ../../src/ui/glyphs.rs >"$characters"

subset() {
    pyftsubset "$@" --text-file="$characters" --layout-features= --no-hinting --desubroutinize \
        --notdef-outline --name-IDs='*'
}
# ASCII, the commonest accented letters and accents, and the marks that ratatui's widgets use.
always=20-7e,c0-ff,300-304,306-308,30a,30c,327,2022,2026,2571-2573
mono=/usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono
subset "$mono-Regular.ttf" --unicodes="$always" --output-file=mono.ttf
subset "$mono-ExtraBold.ttf" --unicodes="$always" --output-file=mono-bold.ttf
subset /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc --font-number=2 --output-file=chinese.otf
