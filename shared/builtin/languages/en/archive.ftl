archive-garbled = it is not a ZIP that can be read: { $why }
archive-leads-outside = it names a path outside itself, `{ $path }`
archive-link = it is a link, which could lead anywhere; put the file itself there
archive-closed = it is closed to you
archive-bad-on-windows = on Windows its name would be a path outside itself; rename it
archive-too-large = it unpacks to more than { $mib } MiB, or { $most_files } files
archive-too-many-files = it holds more than 200,000 files; name the folder that you mean
archive-not-a-zip = it is a RAR or 7z archive, which Pocketkin cannot open; unpack it, and import the folder
