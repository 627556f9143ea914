absence-summary = En tu ausencia ({ $time }), la vida siguió sin prisas. { $state }.
absence-length = Estuviste fuera { $time }.
