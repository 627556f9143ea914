ask-y-or-n = answer y or n
ask-no-answer = no answer was given
ask-declined = nothing was changed
ask-add-yes-or-no = { $question } Add --yes or --no
ask-move = Your move (q leaves):
ask-tricks-known = Press Enter when you know them.
ask-words-for-yes = y yes
ask-words-for-no = n no
