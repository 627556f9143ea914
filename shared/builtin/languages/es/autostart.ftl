autostart-not-unicode = { $path } no es Unicode válido
autostart-no-programs = faltan los programas de Pocketkin; vuelve a instalarlo
autostart-not-changed = no se ha podido cambiar el inicio automático: { $why }
autostart-is = El inicio automático está { $state }.
