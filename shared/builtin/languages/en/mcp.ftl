mcp-not-running = the pet's daemon is not running; the user can start it with `pocketkin start`
mcp-old-daemon = the pet's daemon is too old for guests; the user can renew it with `pocketkin restart`
