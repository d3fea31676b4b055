#!/bin/sh
# From the tracker's file to every table and figure of the article, in this script's folder.
set -e
cd "$(dirname "$0")"
shufflelab() { ${SHUFFLELAB:-npx --no -- shufflelab} "$@"; }
fit() {
  shufflelab fit film.csv --table 22ft --columns shot=id,t=frame,x=u,y=v --fps 30 \
    --corners "367.1,2002 712.9,2002 589.3,671.1 490.7,671.1" "$@"
}

fit --free mu --crown 0 --save-study flat.json --out flat.txt
fit --free mu,crown,tilt --save-study dish.json --out dish.txt
fit --free mu,mu-slope,crown,tilt --save-study rising.json --save table.json --out parameters.tex
shufflelab compare flat.json dish.json rising.json --out comparison.tex
shufflelab sweep --table table.json --offset -6:6:5 --band \
  --only offset_m,drift_m,drift_low_m,drift_high_m --out prediction.tex
shufflelab render . --format "${1:-pdf,txt}"
