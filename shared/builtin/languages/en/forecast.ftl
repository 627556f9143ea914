forecast-too-busy = (These rules are too busy to follow any further)
