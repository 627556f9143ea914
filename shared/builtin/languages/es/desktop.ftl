desktop-introduction = ¡Ahora vivo aquí! Haz clic en mí o llévame de un lado a otro. Para guardarme, clic derecho.
desktop-put-away-title = Tu mascota ha vuelto a la bandeja
desktop-put-away = Para sacarla otra vez, elige Opciones y luego «En el escritorio» en el menú del icono, o en los Ajustes de la ventana.
desktop-display-failed = ha fallado la pantalla ({ $why })
desktop-no-display = no hay servidor X ni compositor Wayland con layer-shell
desktop-panicked = se ha detenido por un fallo interno, anotado en el registro de la bandeja
desktop-no-fonts = no hay ninguna fuente instalada
