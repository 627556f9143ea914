# shellcheck shell=bash disable=SC2154,SC2317
# How to log in to each desktop. private-desktop.sh sources this, and has the helpers.
#
# Besides starting it, a login defines what can be done there: `restart_the_manager`, `show_the_desktop
# on|off`, and `switch_away` where a new window does not come in front of a fullscreen one.

manager_is_up() { wmctrl -m | grep '^Name: ..*'; }

# with_a_manager COMMAND...: an X11 window manager that takes --replace.
with_a_manager() {
  manager=("$@")
  restart_the_manager() { in_the_login "${manager[@]}" --replace; sleep 3; within 60 manager_is_up; }
  show_the_desktop() { wmctrl -k "$1"; }
  in_the_login "$@"
  within 60 manager_is_up
}

start_xfces_panel() {
  mkdir -p "$XDG_CONFIG_HOME/xfce4/xfconf/xfce-perchannel-xml"
  cat >"$XDG_CONFIG_HOME/xfce4/xfconf/xfce-perchannel-xml/xfce4-panel.xml" <<'END'
<channel name="xfce4-panel" version="1.0">
  <property name="configver" type="int" value="2"/>
  <property name="panels" type="array">
    <value type="int" value="0"/>
    <property name="panel-0" type="empty">
      <property name="size" type="uint" value="40"/>
      <property name="length" type="uint" value="100"/>
      <property name="position" type="string" value="p=8;x=640;y=780"/>
      <property name="position-locked" type="bool" value="true"/>
    </property>
  </property>
</channel>
END
  in_the_login xfce4-panel --disable-wm-check --sm-client-disable
  within 60 xdotool search --onlyvisible --class xfce4-panel
}

log_in_to_xfce() {
  with_a_manager xfwm4 --sm-client-disable --vblank=off --compositor=on
  start_xfces_panel
}

log_in_to_openbox() {
  with_a_manager openbox --sm-disable
  start_xfces_panel
}

log_in_to_i3() {
  printf '# i3 config file (v4)\nfont pango:DejaVu Sans 16\nbar {\n  position bottom\n}\n' >"$DESK/i3"
  in_the_login i3 -c "$DESK/i3"
  within 60 xdotool search --onlyvisible --class i3bar
  restart_the_manager() { i3-msg -q restart; sleep 3; }
  switch_away() { i3-msg -q workspace back_and_forth; }
  i3-msg -q 'workspace 2; workspace 1'
}

# with_a_compositor SOCKET COMMAND...: it is nested in the X server, and fills that.
with_a_compositor() {
  in_the_login env WLR_BACKENDS=x11 WLR_RENDERER=pixman "${@:2}"
  export WAYLAND_DISPLAY=$1 XDG_SESSION_TYPE=wayland
  within 120 test -S "$XDG_RUNTIME_DIR/$1"
  within 60 nested_window
  xdotool windowmove "$(nested_window)" 0 0 windowsize "$(nested_window)" 1280 800 mousemove 640 200
  unset DISPLAY
  # Its socket comes back under the same name, as when Plasma's has crashed.
  restart_the_manager() { log_out; log_in; }
}
nested_window() { xwininfo -root -children | awk '/ [0-9][0-9][0-9]+x[0-9][0-9][0-9]+[-+]/ { print $1 }' | grep -m1 .; }

log_in_to_sway() {
  printf 'xwayland disable\nswaybg_command -\nbar {\n  position bottom\n  height 40\n}\n' >"$DESK/sway"
  export XDG_CURRENT_DESKTOP=sway SWAYSOCK=$DESK/run/sway
  rm -f "$SWAYSOCK" "$XDG_RUNTIME_DIR"/wayland-1*
  local as_a_user=()
  # It refuses to run as root, and takes a user namespace's word for who it is.
  [ "$(id -u)" != 0 ] || as_a_user=(unshare --map-user=1000 --map-group=1000)
  with_a_compositor wayland-1 "${as_a_user[@]}" sway -c "$DESK/sway"
  switch_away() { swaymsg -q workspace back_and_forth; }
  within 60 swaymsg -q 'workspace 2; workspace 1'
}

log_in_to_labwc() {
  export XDG_CURRENT_DESKTOP=labwc:wlroots
  rm -f "$XDG_RUNTIME_DIR"/wayland-0*
  with_a_compositor wayland-0 labwc
  echo '{"layer": "top", "position": "bottom", "height": 40}' >"$DESK/waybar"
  LOGIN=$DESK in_background waybar --config "$DESK/waybar"
  within 60 grep 'Bar configured' "$DESK/desktop.log"
}

prepare_gnome() {
  export XDG_CURRENT_DESKTOP=GNOME XDG_SESSION_DESKTOP=gnome
  mkdir -p "$HOME/.local/share/gnome-shell"
  touch "$HOME/.local/share/gnome-shell/lock-warning-shown"
  extension=$(basename "$system"/usr/share/gnome-shell/extensions/*appindicator*)
  inside gsettings set org.gnome.desktop.interface enable-animations false
  inside gsettings set org.gnome.desktop.session idle-delay 0
  inside gsettings set org.gnome.desktop.background picture-options none
  inside gsettings set org.gnome.shell welcome-dialog-last-shown-version 999
  inside gsettings set org.gnome.shell enabled-extensions "['$extension']"
  show_the_desktop() { wmctrl -k "$1"; }
}

wait_for_gnome() {
  within 120 grep -q 'GNOME Shell started' "$DESK/desktop.log"
  within 60 has_owner org.freedesktop.Notifications
  within 60 has_owner org.kde.StatusNotifierWatcher
  call org.gnome.Shell /org/gnome/Shell org.freedesktop.DBus.Properties.Set \
    org.gnome.Shell OverviewActive '<false>' >/dev/null
  # Root gets a warning banner, which holds back all others until the pointer has moved.
  for x in {601..606}; do DISPLAY=$screen xdotool mousemove "$x" 500 sleep 1; done
}

log_in_to_gnome() {
  prepare_gnome
  in_the_login gnome-shell --x11 --sm-disable
  wait_for_gnome
  # As after a crash. With --replace, the old one deletes the new one's marks as it leaves.
  restart_the_manager() { log_out; log_in; }
}

# There the window manager is the session, so it has no restart.
log_in_to_gnome_wayland() {
  prepare_gnome
  rm -f "$XDG_RUNTIME_DIR"/.mutter-Xwaylandauth.*
  export XDG_SESSION_TYPE=wayland
  in_the_login env MUTTER_DEBUG_DUMMY_MODE_SPECS=1280x800 gnome-shell --nested --wayland --wayland-display=wayland-0 --sm-disable
  wait_for_gnome
  XAUTHORITY=$(echo "$XDG_RUNTIME_DIR"/.mutter-Xwaylandauth.*)
  DISPLAY=$(grep -oP 'public X11 display \K:[0-9]+' "$DESK/desktop.log")
  export WAYLAND_DISPLAY=wayland-0 XAUTHORITY
}

log_in_to_gnome48() { log_in_to_gnome_wayland; }

# prepare_plasma VERSION
prepare_plasma() {
  export XDG_CURRENT_DESKTOP=KDE XDG_SESSION_DESKTOP=KDE KDE_FULL_SESSION=true KDE_SESSION_VERSION=$1 \
    QT_QUICK_BACKEND=software KDE_DEBUG=1
  printf '[KDE]\nAnimationDurationFactor=0\n' >"$XDG_CONFIG_HOME/kdeglobals"
}

start_plasmas_shell() {
  local kded=kded$KDE_SESSION_VERSION
  in_the_login "$kded"
  within 60 call "org.kde.$kded" /kded "org.kde.$kded.loadModule" statusnotifierwatcher
  within 60 has_owner org.kde.StatusNotifierWatcher
  in_the_login plasmashell --no-respawn
  within 120 has_owner org.freedesktop.Notifications
}

log_in_to_plasma() {
  prepare_plasma 5
  with_a_manager env KWIN_COMPOSE=N kwin_x11
  start_plasmas_shell
}

log_in_to_plasma6() {
  prepare_plasma 6
  rm -f "$XDG_RUNTIME_DIR"/wayland-0*
  # A copy, without the real-time priority that Debian's file asks for, and a container may refuse.
  cp --remove-destination "$system/usr/bin/kwin_wayland" "$DESK"
  with_a_compositor wayland-0 env KWIN_COMPOSE=Q "$DESK/kwin_wayland" --x11-display "$screen" --socket wayland-0 \
    --width 1280 --height 800 --no-lockscreen
  tell_the_bus WAYLAND_DISPLAY
  start_plasmas_shell
  show_the_desktop() {
    call org.kde.kglobalaccel /component/kwin org.kde.kglobalaccel.Component.invokeShortcut "'Show Desktop'" >/dev/null
  }
}
