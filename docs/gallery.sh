#!/usr/bin/env bash
# Draws the gallery's pictures from the presets. Needs build/mote and ImageMagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

frame_of() {
  case $1 in
    muzzle_flash) echo 3 ;;
    impact) echo 6 ;;
    explosion | flipbook_explosion | pixel_explosion) echo 12 ;;
    burst | wave_1 | lightning | frost_nova | star_pickup | ground_slam | laser_bolt) echo 18 ;;
    wave_2 | implosion | healing | confetti | coin_shower | pixel_splat) echo 50 ;;
    ball_pit) echo 330 ;;
    *) echo 150 ;;
  esac
}

for file in presets/*.mote.xml; do
  tiles=()
  for effect in $(build/mote info "$file" | sed -n 's/^  \([^:]*\):.*/\1/p'); do
    tile=$scratch/$effect.png
    build/mote render "$file" --effect "$effect" --frame "$(frame_of "$effect")" -o "$tile"
    case $effect in
      pixel_*) mogrify -filter point -resize 180x180 "$tile" ;;
      *) mogrify -fuzz 1% -trim +repage -resize '180x180>' "$tile" ;;
    esac
    tiles+=(-label "$effect" "$tile")
  done
  montage -background black -fill gray70 -pointsize 13 "${tiles[@]}" -geometry '180x180>+6+6' -tile 5x \
    -quality 90 "docs/images/$(basename "$file" .mote.xml).jpg"
done
