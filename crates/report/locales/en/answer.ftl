### The result that opens an analysis, and the command that closes it.

## The result

answer-jump = Best jump: { $distance } units, { $kind } (jump { $id }, at { $time }).
answer-ride = Longest ride: { $duration }, out at { $exit } u/s of 3-D speed (ride { $id }, at { $time }).
answer-slide = Best slide: in at { $entry } and out at { $exit } u/s of 3-D speed (contact { $id }, at { $time }).
answer-wall = Best { $kind }: in at { $entry } and out at { $exit } u/s (contact { $id }, at { $time }).
answer-wall-with-top = Best { $kind }: in at { $entry }, up to { $top }, and out at { $exit } u/s (contact { $id }, at { $time }).
answer-no-entry = { $kind }, begun before the recording: out at { $exit } u/s (contact { $id }).
answer-practice = Practice, { $obstacle }: { $score }.
answer-only-hops = No timed run, no slide and no long jump: the longest is a hop of { $distance } units.
answer-only-invalid = No timed run, no slide and no valid jump. Why its jumps do not count: { $reasons }.
answer-cut-off = The recording ends in the middle of its only technique, so that has no result.
answer-nothing = No timed run, no slide and no jump.

## The one thing to change. $tip is a whole sentence.

answer-change-practice = One thing to change: do as in your made tries. { $tip }
answer-change-jump = One thing to change, in jump { $id }. { $tip }
answer-change-ride = One thing to change, in ride { $id }. { $tip }
answer-change-contact = One thing to change, in contact { $id }. { $tip }

## The next command, which follows on a line of its own. These are not wrapped: keep them under 100 columns.

next-review = Next, see where the run's time and speed went:
next-practice = Next, see how the tries differed:
next-jump = Next, see how far jump { $id } could have gone, and why:
next-ride = Next, see how fast ride { $id } could have been:
next-contact = Next, see what was possible in contact { $id }:
next-compare = Next, see what was possible:
next-report = Next, go through it frame by frame in your browser:
next-index = Next, get this sheet as a page that links to a report on each demo:
next-csv = Next, get this sheet for a spreadsheet:
