notice-save = About your save
notice-welcome = Welcome back
