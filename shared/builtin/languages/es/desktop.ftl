desktop-introduction = ¡Ahora vivo aquí! Hazme clic o llévame de un lado a otro. Con clic derecho ves mi menú.
desktop-put-away-title = Tu mascota volvió a la bandeja
desktop-put-away = Para sacarla otra vez, elige Opciones y luego «En el escritorio» en el menú del icono, o en los Ajustes de la ventana.
desktop-display-failed = falló la pantalla ({ $why })
desktop-no-display = no hay servidor X ni compositor Wayland con layer-shell
desktop-panicked = se detuvo por un fallo interno, anotado en el registro de la bandeja
desktop-no-fonts = no hay ninguna fuente instalada
