needs-a-story = more of another story
needs-time = { $time }
needs-another-month = another time of year
needs-another-mood = a pet in another state
needs-a-harvest = a first harvest, from a seed that an outing finds
