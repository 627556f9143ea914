# shellcheck shell=bash
# Starts a GNOME or a Plasma of our own: an X server of 1280 x 800, two buses and a home folder.
# For the other scripts to source, in a subshell. Everything ends when that does.

# All that the desktop starts, even through its bus, inherits this run's own $DESK.
desktop_processes() { grep -lzxF "DESK=$DESK" /proc/[0-9]*/environ 2>/dev/null | cut -d/ -f3; }

end_desktop() {
  set +e
  export -n DESK
  for signal in TERM KILL; do
    desktop_processes | xargs -r kill -s "$signal"
    for _ in {1..50}; do [ "$(desktop_processes)" ] || break; sleep 0.1; done
  done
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
  id=$(xdotool search --onlyvisible --class "^pocketkin-$1$") &&
    xwininfo -id "$id" | awk '/Absolute|Width|Height/ { printf "%s ", $NF } END { print "" }'
}
shows() { place "$1" >/dev/null; }
middle_x() { place "$1" | awk '{ print int($1 + $3 / 2) }'; }
middle_y() { place "$1" | awk '{ print int($2 + $4 / 2) }'; }
foot_y() { place "$1" | awk '{ print $2 + $4 }'; }

# start_bus NAME [SERVICE...]: it can start those services, and no others.
start_bus() {
  local name=$1 service
  mkdir "$DESK/$name.d"
  for service in "${@:2}"; do
    grep -lx "Name=$service" /usr/share/dbus-1/services/* | xargs -r cp -t "$DESK/$name.d"
  done
  cat >"$DESK/$name.conf" <<EOF
<busconfig><type>session</type><listen>unix:path=$DESK/run/$name</listen><servicedir>$DESK/$name.d</servicedir>
<policy context="default"><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy></busconfig>
EOF
  in_background dbus-daemon --nofork --config-file="$DESK/$name.conf"
  within 60 test -S "$DESK/run/$name"
}

start_screen() {
  DESK=$(mktemp -d -t desk.XXXXXX)
  trap end_desktop EXIT
  export DESK HOME=$DESK/home XDG_CONFIG_HOME=$DESK/home/.config XDG_RUNTIME_DIR=$DESK/run \
    DBUS_SESSION_BUS_ADDRESS=unix:path=$DESK/run/bus DBUS_SYSTEM_BUS_ADDRESS=unix:path=$DESK/run/system \
    PULSE_SERVER=unix:$DESK/run/none ALSA_CONFIG_PATH=$DESK/asound.conf \
    LC_ALL=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1 NO_AT_BRIDGE=1 XDG_SESSION_TYPE=x11
  unset WAYLAND_DISPLAY SESSION_MANAGER XAUTHORITY XDG_{DATA,CACHE,STATE}_HOME XDG_SESSION_ID POCKETKIN_DIR
  mkdir -p "$XDG_CONFIG_HOME"
  mkdir -m700 "$XDG_RUNTIME_DIR"
  echo 'pcm.!default { type null }' >"$ALSA_CONFIG_PATH"
  in_background Xvfb -displayfd 3 -screen 0 "${SCREEN:-1280x800}x24" -fbdir "$DESK" -nolisten tcp -noreset 3>"$DESK/display"
  within 60 test -s "$DESK/display"
  DISPLAY=:$(<"$DESK/display")
  export DISPLAY
  start_bus system
}

start_gnome() {
  start_screen
  export XDG_CURRENT_DESKTOP=GNOME XDG_SESSION_DESKTOP=gnome
  mkdir -p "$HOME/.local/share/gnome-shell"
  touch "$HOME/.local/share/gnome-shell/lock-warning-shown"
  start_bus bus ca.desrt.dconf org.gnome.Shell.Notifications
  extension=$(basename /usr/share/gnome-shell/extensions/*appindicator*)
  gsettings set org.gnome.desktop.interface enable-animations false
  gsettings set org.gnome.desktop.session idle-delay 0
  gsettings set org.gnome.desktop.background picture-options none
  gsettings set org.gnome.shell welcome-dialog-last-shown-version 999
  gsettings set org.gnome.shell enabled-extensions "['$extension']"
  in_background gnome-shell --x11 --sm-disable
  within 120 grep -q 'GNOME Shell started' "$DESK/desktop.log"
  within 60 has_owner org.freedesktop.Notifications
  within 60 has_owner org.kde.StatusNotifierWatcher
  call org.gnome.Shell /org/gnome/Shell org.freedesktop.DBus.Properties.Set \
    org.gnome.Shell OverviewActive '<false>' >/dev/null
  # Root gets a warning banner, which holds back all others until the pointer has moved.
  for x in {601..606}; do xdotool mousemove "$x" 500 sleep 1; done
}

start_plasma() {
  start_screen
  export XDG_CURRENT_DESKTOP=KDE XDG_SESSION_DESKTOP=KDE KDE_FULL_SESSION=true KDE_SESSION_VERSION=5 \
    QT_QUICK_BACKEND=software KWIN_COMPOSE=N KDE_DEBUG=1
  printf '[KDE]\nAnimationDurationFactor=0\n' >"$XDG_CONFIG_HOME/kdeglobals"
  start_bus bus org.kde.ActivityManager org.kde.kglobalaccel
  in_background kwin_x11
  within 60 xdotool get_num_desktops
  in_background kded5
  within 60 call org.kde.kded5 /kded org.kde.kded5.loadModule statusnotifierwatcher
  within 60 has_owner org.kde.StatusNotifierWatcher
  in_background plasmashell --no-respawn
  within 120 has_owner org.freedesktop.Notifications
}
