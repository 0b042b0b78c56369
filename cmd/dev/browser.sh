#!/bin/sh
# Prints the path of Chromium or Chrome, in which the page of `pgn html` is tested. CHROMIUM may
# name it. Fails if there is none.
for name in ${CHROMIUM:+"$CHROMIUM"} google-chrome chromium chromium-browser \
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' \
    /Applications/Chromium.app/Contents/MacOS/Chromium; do
    command -v "$name" && exit 0
done
exit 1
