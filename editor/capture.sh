#!/bin/sh
# Films four bots in the real window, and writes the README's animation. Run it from the repository's root,
# on a quiet machine. It needs Xvfb, xdotool and ffmpeg.
set -eu

game=${1:-$(./run build | tail -n 1)}
start_tick=2400
seconds=12

if [ -z "${ON_OWN_DISPLAY:-}" ]; then
    ON_OWN_DISPLAY=yes exec xvfb-run -a -s "-screen 0 640x360x24" "$0" "$game"
fi

VINEGUARD_HOME=$(mktemp -d)
export VINEGUARD_HOME
"$game" --screen play --bots 4 --phase 5 --seed 3 --print-state >"$VINEGUARD_HOME/state" 2>/dev/null &
trap 'kill $!; rm -r "$VINEGUARD_HOME"' EXIT
xdotool search --sync --name '^Vineguard$' windowmove 0 0 windowsize 640 360
until grep -q "\"tick\":${start_tick%??}..," "$VINEGUARD_HOME/state"; do sleep 0.2; done

film=$VINEGUARD_HOME/film.mkv
ffmpeg -v error -f x11grab -draw_mouse 0 -framerate 25 -video_size 640x360 -i "$DISPLAY" -t $seconds -c:v rawvideo -f nut "$film"
ffmpeg -v error -y -i "$film" -vf 'split[a][b];[a]palettegen=64[p];[b][p]paletteuse=dither=none' docs/pictures/play.gif
echo docs/pictures/play.gif
