access-plugin-lacks = `{ $method }` needs the permission `{ $permission }`; add it to plugin.toml
access-guest-lacks = `{ $method }` needs the permission `{ $permission }`; add it to the guest's `hello`
access-hello-first = a plugin's first message is `hello`
access-owners-alone = `{ $method }` is the owner's alone; no permission allows it
access-unknown-param = there is no param `{ $name }` here; this method takes [{ $known }]
access-jobs-alone = this socket takes only reports of jobs: call `react`, with an `id`
