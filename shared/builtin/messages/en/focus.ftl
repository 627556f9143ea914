focus-take-a-break = Now take { $time } for yourself.
