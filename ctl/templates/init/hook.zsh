# Tells your pet how each command of over ten seconds ended. It never passes on the command.
# In ~/.zshrc: eval "$(pocketkin init zsh)"
__pocketkin_before() {
  local not_work='@NOT_WORK@' MATCH MBEGIN MEND match mbegin mend
  [[ $3 =~ $not_work ]] || typeset -g __pocketkin_began=$SECONDS
}
__pocketkin_after() {
  local code=$? state=done
  if [[ -n ${__pocketkin_began-} ]] && ((SECONDS - __pocketkin_began > 10 && code != 130 && code != 148)); then
    ((code == 0)) || state=failed
    command pocketkin react --quiet $state </dev/null >/dev/null 2>&1 &!
  fi
  typeset -g __pocketkin_began=
}
autoload -Uz add-zsh-hook
add-zsh-hook preexec __pocketkin_before
add-zsh-hook precmd __pocketkin_after
