work-too-many = the pet follows at most { $most } jobs at once; end one with the state `idle`
work-bad-id = a job's id has 1 to { $most } characters, all on one line
work-alert-title = { $count ->
    [one] { $labels } is waiting for you
   *[other] { $count } jobs are waiting for you
    }
work-alert = { $count ->
    [one] It cannot go on without an answer.
   *[other] { $labels } cannot go on without an answer.
    }
work-nameless = a job
work-one-waiting = { $label } waits
work-one-working = { $label } is running
work-one-done = { $label } is done
work-one-failed = { $label } failed
work-count-waiting = { $count } waiting
work-count-working = { $count } working
work-count-done = { $count } done
work-count-failed = { $count } failed
work-and-more = { $first } (+{ $count })
work-dismiss = Dismiss: { $job }
work-since = { $job }, since { $time }
work-cleared = Cleared.
work-noted = Noted.
work-not-shown = It did not pop up, but shows in the status.
work-no-mcp = `pocketkin-mcp` is not installed beside this program; build Pocketkin with its `mcp` feature
work-more-jobs = and { $count } more
work-agent-in = { $agent } in { $label }
work-alert-took = It took { $time }.
work-not-taken = the pet cannot follow jobs just now; look at it on its own machine
work-none = there is no job to go to
work-none-yet = No jobs. `pocketkin run -- COMMAND` makes one, and so does an agent that `pocketkin agents` has connected.
work-no-terminal = { $label } has no terminal open on this machine
work-since-time = since { $time }
work-go = Go there
work-raised = Brought { $label } to the front.
work-pane-selected = Selected the pane of { $label } in tmux ({ $pane }).
work-not-raised = The terminal of { $label } cannot be brought to the front here.
work-jobs-socket-is-dead = no pet answers at { $path }, which POCKETKIN_JOBS_SOCKET names
