desktop-introduction = I live here now! Click me, or carry me about. To put me away, right-click me.
desktop-put-away-title = Your pet is back in the tray
desktop-put-away = To let it out again, choose Options and then “On the desktop” in the icon's menu, or in the window's Settings.
desktop-display-failed = the display failed ({ $why })
desktop-no-display = there is neither an X server, nor a Wayland compositor with layer-shell
desktop-panicked = it stopped on a fault of its own, which the tray's log has
desktop-no-fonts = no font is installed
