#!/bin/sh
# Films four bots in the real window, and writes the README's animation. Run it from the repository's root,
# on a quiet machine. It needs Xvfb, xdotool and ffmpeg.
set -eu

game=${1:-$(./run build | tail -n 1)}

if [ -z "${ON_OWN_DISPLAY:-}" ]; then
    ON_OWN_DISPLAY=yes exec xvfb-run -a -s "-screen 0 640x360x24" "$0" "$game"
fi

VINEGUARD_HOME=$(mktemp -d)
export VINEGUARD_HOME
trap 'rm -r "$VINEGUARD_HOME"' EXIT

# film NAME TICK SECONDS FLAG...: the tick is a whole hundred.
film() {
    name=$1 hundreds=${2%??} seconds=$3
    shift 3
    "$game" --screen play --bots 4 --seed 3 --print-state "$@" >"$VINEGUARD_HOME/$name" 2>/dev/null &
    xdotool search --sync --name '^Vineguard$' windowmove 0 0 windowsize 640 360
    until grep -q "\"tick\":$hundreds..," "$VINEGUARD_HOME/$name"; do sleep 0.2; done
    ffmpeg -v error -f x11grab -draw_mouse 0 -framerate 25 -video_size 640x360 -i "$DISPLAY" -t "$seconds" \
        -c:v rawvideo "$VINEGUARD_HOME/$name.nut"
    kill $!
    wait
}

film chase 1100 5 --phase 4
film flood 4700 6 --mode year --level mill_stream
film russet 4900 8 --mode year --level stilts

ffmpeg -v error -y -i "$VINEGUARD_HOME/chase.nut" -i "$VINEGUARD_HOME/flood.nut" -i "$VINEGUARD_HOME/russet.nut" \
    -filter_complex 'concat=n=3,split[a][b];[a]palettegen=64[p];[b][p]paletteuse=dither=none' docs/pictures/play.gif
echo docs/pictures/play.gif
