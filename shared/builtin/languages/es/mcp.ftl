mcp-not-running = el servicio de la mascota no está en marcha; el usuario puede iniciarlo con `pocketkin start`
mcp-old-daemon = el servicio de la mascota es demasiado antiguo para admitir invitados; el usuario puede renovarlo con `pocketkin restart`
