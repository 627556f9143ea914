home-missing = there is no home folder; set HOME or { $variable }
home-unusable = cannot use { $path } for Pocketkin's files: { $why }
home-taken-over = another process has taken over this installation
home-no-place-for-the-socket = there is no place for the socket
home-file-in-the-way = a file is in the socket's place; move it away
home-foreign-socket = the socket's folder is not this user's
home-foreign-pipe = the pipe is not this user's
