# shellcheck shell=bash disable=SC2016
# Tells your pet how each command of over ten seconds ended. It never passes on the command.
# Needs bash 4.4. In ~/.bashrc: eval "$(pocketkin init bash)"
__pocketkin_was_work() {
  local line word not_work='@NOT_WORK@'
  read -r _ word line < <(HISTTIMEFORMAT='' builtin history 1)
  [[ -z $word ]] || ! [[ "${BASH_ALIASES[$word]-$word} $line" =~ $not_work ]]
}
__pocketkin_after() {
  local code=$? state='done'
  if [[ -n ${__pocketkin_began-} ]] && ((SECONDS - __pocketkin_began > 10 && code != 130 && code != 148)); then
    ((code == 0)) || state=failed
    (__pocketkin_was_work && { command pocketkin react --quiet "$state" </dev/null >/dev/null 2>&1 & })
  fi
  __pocketkin_began=
  return "$code"
}
if [[ ${PS0-} != *__pocketkin_began* ]]; then
  # PS0 is expanded just before a command runs. This expands to nothing, and notes the time.
  PS0='${PWD:0:$((__pocketkin_began = SECONDS, 0))}'${PS0-}
  PROMPT_COMMAND=__pocketkin_after${PROMPT_COMMAND:+$'\n'$PROMPT_COMMAND}
fi
