reward-what-to-give = give coins, experience, or one food, treat, toy or medicine
reward-experience = { $experience } experience
reward-used-up = today's rewards of that kind are used up
reward-earned-for = { $name } earned { $gifts } for { $reason }.
reward-earned = { $name } earned { $gifts }.
