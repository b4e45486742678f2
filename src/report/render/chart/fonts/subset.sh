#!/usr/bin/env bash
# Cuts these fonts from the folder of DejaVu 2.37 that is named. It needs fonttools.
set -euo pipefail
latin=20-24F,2B9-2DD,300-30C,323-328,1E00-1EFF
greek=370-3FF,1F00-1FFF
cyrillic=400-52F
signs=2000-206F,20A0-20B5,2116,2122,2190-2195,2212,2248,2260-2265,25A0-25CF,2605,2606,2713,FFFD
for font in DejaVuSans.ttf DejaVuSans-Bold.ttf; do
  fonttools subset "$1/$font" --output-file="$(dirname "$0")/$font" \
    --unicodes=$latin,$greek,$cyrillic,$signs \
    --no-hinting --notdef-outline --legacy-kern --drop-tables+=GPOS,GSUB,GDEF,MATH,FFTM
done
