absence-summary = While you were away for { $time }, life went gently on. { $state }.
absence-length = You were away for { $time }.
