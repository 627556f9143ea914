# Tells your pet how each command of over ten seconds ended. It never passes on the command.
# In config.fish: pocketkin init fish | source
function __pocketkin_after --on-event fish_postexec
    set -l code $status
    if test "$CMD_DURATION" -gt 10000 -a $code -ne 130 -a $code -ne 148
        and not string match --quiet --regex -- '@NOT_WORK@' $argv[1]
        set -l state done
        test $code -eq 0; or set state failed
        command pocketkin react --quiet $state </dev/null >/dev/null 2>&1 &
        disown $last_pid 2>/dev/null
    end
end
