# The steps of tests/packages/run that use a package, in a tree that sees nothing of the host but a display.

# Starts $bin/PROGRAM in $tree with a bare environment. Usage: inside [NAME=VALUE...] PROGRAM [ARGUMENT...]
inside() {
    local variables=()
    while [[ $1 = *=* ]]; do variables+=("$1") && shift; done
    bwrap --unshare-all --share-net --die-with-parent --ro-bind "$tree/usr" /usr --ro-bind "$tree/etc" /etc \
        --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 --dev /dev --proc /proc \
        --tmpfs /tmp --tmpfs /var/cache/fontconfig \
        --ro-bind /tmp/.X11-unix /tmp/.X11-unix --ro-bind "$work/opt" /opt \
        --bind "$home" /home/user --chdir /home/user --remount-ro / \
        /usr/bin/env -i "${variables[@]}" "$bin/$1" "${@:2}"
}

# It must succeed, and print no message.
cli() {
    inside worldjar-cli "$@" 2>"$work/messages" || fail "worldjar-cli $* exited with $?: $(cat "$work/messages")"
    [ ! -s "$work/messages" ] || fail "worldjar-cli $* warned: $(cat "$work/messages")"
}

fresh_home() {
    rm -rf "$home"
    cp -r "$root/resources/samples" "$home"
    chmod -R u+w "$home"
}

changed_lines() { diff "$root/resources/samples/$1" "$home/$1" | grep -c '^>' || true; }

# Usage: edit_by_cli FILE TEXT COMMAND [ARGUMENT...], after which the file's dump must have TEXT.
edit_by_cli() {
    local file=$1 text=$2
    fresh_home
    cli "$3" "$file" "${@:4}"
    [ "$(changed_lines "$file")" = 1 ] || fail "$3 changed $(changed_lines "$file") lines of $file, not one"
    cli dump "$file" >"$work/dump"
    grep -qF -- "$text" "$work/dump" || fail "the dump of $file lacks $text"
    cli check "$file"
    cli export "$file" -o picture.png
    grep -q PNG "$home/picture.png" || fail "export wrote no picture"
}

start_display() {
    [ ! -s "$work/display" ] || return 0
    # shellcheck disable=SC2016,SC2086 # the inner shell expands $$, and the display may be left out
    tool sh -c 'echo $$ >"$0"; exec "$@"' "$work/xvfb.pid" Xvfb ${WORLDJAR_DISPLAY:-} -displayfd 1 -noreset \
        -nolisten tcp -screen 0 1366x768x24 >"$work/display" 2>"$logs/xvfb.log" &
    wait_until "Xvfb did not start; see $logs/xvfb.log" test -s "$work/display"
    DISPLAY=:$(cat "$work/display")
    export DISPLAY
}

wait_until() {
    local complaint=$1 end=$((SECONDS + 30))
    until "${@:2}" >/dev/null; do
        [ $SECONDS -lt $end ] || fail "$complaint"
        sleep 0.2
    done
}

find_window() { tool xdotool search --onlyvisible --name "$1"; }

# Usage: edit_in_window NAME FILE KEY, where the key changes the file.
edit_in_window() {
    local file=$2 key=$3 world=${2%%/*} window editor
    picture=$logs/$1.xwd
    rm -f "$picture"
    fresh_home
    inside HOME=/home/user LANG=C.UTF-8 DISPLAY="$DISPLAY" worldjar "$file" >"$work/messages" 2>&1 &
    editor=$!
    trap '[ $? = 0 ] || { [ -e "$picture" ] || tool xwd -root -out "$picture"; cat "$work/messages"; }; end_jobs' EXIT
    wait_until "no window opened $file" find_window ' .* Worldjar$'
    window=$(find_window ' .* Worldjar$' | head -n 1)
    tool xdotool windowfocus --sync "$window" sleep 1 key "$key"
    wait_until "$key did not change $file, or the title does not say so" find_window '\*.*Worldjar$'
    [ "$(changed_lines "$file")" = 0 ] || fail "$file changed before it was saved"
    tool xdotool key ctrl+s
    wait_until "Ctrl+S did not save $file" find_window '^[^*]* [^*]* Worldjar$'
    [ "$(changed_lines "$file")" -gt 0 ] || fail "the window says that it saved, but $file is as it was"
    tool xwd -root -out "$picture"
    tool xdotool key ctrl+q
    wait_until "Ctrl+Q did not close the window" test ! -d "/proc/$editor"
    wait $editor || fail "the editor exited with $?"
    [ ! -s "$work/messages" ] || fail "the editor printed messages:"
    cli check "$world"
}

# The sandbox dies with the shell that started it.
end_jobs() {
    local job
    for job in $(jobs -rp); do kill "$job"; done
}

# Usage: use_package NAME PROGRAM_FOLDER COMMAND..., where the command prints the path of a tree.
use_package() {
    local name=$1 bin=$2 home=$work/home tree
    local zone=saltmere/zones/saltmere.wrj rooms=tollgate/world/wld/30.wld map=saltmere/maps/lighthouse.txt
    rm -f "$work/tree"
    make_tree() { "$@" >"$work/tree"; }
    step "$name: a minimal Debian 13" make_tree "${@:3}"
    tree=$(cat "$work/tree")
    [ -n "$tree" ] || return 0
    start_display
    step "$name: WolfMUD by command" edit_by_cli $zone 'Fish market' set L1 Name 'Fish market'
    step "$name: tbaMUD by command" edit_by_cli $rooms 'Goose Green' set 3001 name 'Goose Green'
    step "$name: Dragon's Spine by command" edit_by_cli $map '/\\~~{}' paint --at=1,1,0 --glyph='~~'
    step "$name: WolfMUD in the window" edit_in_window "$name-wolfmud" $zone ctrl+shift+l
    step "$name: tbaMUD in the window" edit_in_window "$name-tbamud" $rooms ctrl+shift+l
    step "$name: Dragon's Spine in the window" edit_in_window "$name-map" $map Delete
}
