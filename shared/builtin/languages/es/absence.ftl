absence-summary = Has estado fuera { $time }, y la vida ha seguido sin prisas. { $state }.
absence-length = Has estado fuera { $time }.
