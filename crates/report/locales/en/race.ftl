### One run against another.

race-you = You:  { $who }, { $file }
race-they = They: { $who }, { $file }
race-behind =
    You are { $gap } s behind { $stretch ->
         [run] from start to finish
        *[shared] over the stretch that both demos cover
    }: { $own } against { $other }.
race-ahead =
    You are { $gap } s ahead { $stretch ->
         [run] from start to finish
        *[shared] over the stretch that both demos cover
    }: { $own } against { $other }.
race-level =
    You are level { $stretch ->
         [run] from start to finish
        *[shared] over the stretch that both demos cover
    }: { $own } against { $other }.
race-costliest-title = Costliest sections
race-sections-title = Along the run
race-contacts-title = Shared contacts (yours / theirs)
column-your-time = Your time, s
column-their-time = Their time, s
column-your-frames = Your frames
column-lost-time = Lost, s
column-behind = Behind, s
column-starts-at = Starts at x y z
