# shellcheck shell=bash
# Starts a desktop of our own: an X server of 1280 x 800, two buses and a home folder. A Wayland
# desktop is nested in that X server. For the other scripts to source, and to call in a subshell.
# Everything ends when that does.
source scripts/logins.sh

# processes_with NAME=VALUE: all that a desktop starts, even through its bus, inherits this run's $DESK.
processes_with() { grep -lzxF "$1" /proc/[0-9]*/environ 2>/dev/null | cut -d/ -f3; }

end_processes_with() {
  for signal in TERM KILL; do
    processes_with "$1" | xargs -r kill -s "$signal" || :
    for _ in {1..50}; do [ "$(processes_with "$1")" ] || break; sleep 0.1; done
  done
} 2>/dev/null

end_desktop() {
  set +e
  export -n DESK
  end_processes_with "DESK=$DESK"
  rm -rf "$DESK"
} 2>/dev/null

in_background() { "$@" >>"$DESK/desktop.log" 2>&1 & }

# within SECONDS COMMAND...: waits until the command succeeds.
within() {
  local end=$((SECONDS + $1))
  shift
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < end)) || return 1
    sleep 0.2
  done
}

# call NAME PATH METHOD [ARGUMENT...]
call() { gdbus call --session --dest "$1" --object-path "$2" --method "${@:3}"; }
has_owner() { call org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner "$1"; }

# place PART: left, top, width and height of the window of the class pocketkin-PART, if it shows.
place() {
  local id
  id=$(xdotool search --onlyvisible --class "^pocketkin-$1$" | head -1) && [ "$id" ] &&
    xwininfo -id "$id" | awk '/Absolute|Width|Height/ { printf "%s ", $NF } END { print "" }'
}
shows() { place "$1" >/dev/null; }
middle_x() { place "$1" | awk '{ print int($1 + $3 / 2) }'; }
middle_y() { place "$1" | awk '{ print int($2 + $4 / 2) }'; }
foot_y() { place "$1" | awk '{ print $2 + $4 }'; }

# start_bus NAME [SERVICE...]: it can start those of these services that are installed, and no others.
start_bus() {
  local name=$1 service
  mkdir "$DESK/$name.d"
  for service in "${@:2}"; do
    grep -lx "Name=$service" "$system"/usr/share/dbus-1/services/* | xargs -r cp -t "$DESK/$name.d" || :
  done
  cat >"$DESK/$name.conf" <<EOF
<busconfig><type>session</type><listen>unix:path=$DESK/run/$name</listen><servicedir>$DESK/$name.d</servicedir>
<policy context="default"><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy></busconfig>
EOF
  in_background inside dbus-daemon --nofork --config-file="$DESK/$name.conf"
  within 60 test -S "$DESK/run/$name"
}

# inside PROGRAM...: runs a program of the desktop's own system, which may be a chroot at $system.
inside() {
  [ "$system" ] || { "$@"; return; }
  mkdir -p "$system/tmp"
  # shellcheck disable=SC2016
  unshare --mount sh -c 'for folder in proc dev sys tmp; do mount --rbind "/$folder" "$0/$folder"; done
    exec chroot "$0" "$@"' "$system" "$@"
}

# start_desktop NAME [CHROOT]: one of those in logins.sh.
start_desktop() {
  desktop=$1
  start_session "${2:-}"
  log_in
}

# start_session [CHROOT]: all but the desktop itself.
start_session() {
  system=${1:-}
  # Not under $TMPDIR, since a chroot sees only /tmp, and a socket's path must be short.
  DESK=$(mktemp -d /tmp/desk.XXXXXX)
  trap end_desktop EXIT
  export DESK HOME=$DESK/home XDG_CONFIG_HOME=$DESK/home/.config XDG_RUNTIME_DIR=$DESK/run \
    DBUS_SESSION_BUS_ADDRESS=unix:path=$DESK/run/bus DBUS_SYSTEM_BUS_ADDRESS=unix:path=$DESK/run/system \
    PULSE_SERVER=unix:$DESK/run/none ALSA_CONFIG_PATH=$DESK/asound.conf \
    LC_ALL=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1 NO_AT_BRIDGE=1
  unset SESSION_MANAGER XDG_{DATA,CACHE,STATE}_HOME XDG_SESSION_ID POCKETKIN_DIR SWAYSOCK I3SOCK
  mkdir -p "$XDG_CONFIG_HOME"
  mkdir -m700 "$XDG_RUNTIME_DIR"
  echo 'pcm.!default { type null }' >"$ALSA_CONFIG_PATH"
  start_bus system
  start_bus bus org.xfce.Xfconf ca.desrt.dconf org.gnome.Shell.Notifications org.kde.ActivityManager org.kde.kglobalaccel
  start_screen
}

# It takes the place of the last one, under another number. Clicks, keys and screenshots go to $screen.
start_screen() {
  local last=${screen_process:-}
  rm -f "$DESK/display"
  Xvfb -displayfd 3 -screen 0 "${SCREEN:-1280x800}x24" -fbdir "$DESK" -nolisten tcp -noreset \
    3>"$DESK/display" >>"$DESK/desktop.log" 2>&1 &
  screen_process=$!
  within 60 test -s "$DESK/display"
  screen=:$(<"$DESK/display")
  [ -z "$last" ] || kill "$last"
  return_to_x11
}

# What a login starts has $LOGIN, so that log_out can end it and leave the buses be.
in_the_login() { LOGIN=$DESK in_background inside "$@"; }
log_out() { end_processes_with "LOGIN=$DESK"; }

return_to_x11() {
  unset WAYLAND_DISPLAY XAUTHORITY
  export DISPLAY=$screen XDG_SESSION_TYPE=x11
  tell_the_bus DISPLAY
}

log_in() {
  return_to_x11
  : >"$DESK/desktop.log"
  "log_in_to_${desktop//-/_}"
}

# tell_the_bus VARIABLE: for the services that it starts.
tell_the_bus() { call org.freedesktop.DBus /org/freedesktop/DBus org.freedesktop.DBus.UpdateActivationEnvironment "{'$1': '${!1}'}" >/dev/null; }
