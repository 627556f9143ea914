tune-not-a-note = `{ $word }` is not a note; write C5:80, F#4>A4:200 or -:40
tune-too-long = a tune lasts 20 seconds at most
