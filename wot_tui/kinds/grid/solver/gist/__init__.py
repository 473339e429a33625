"""Reading the gist of words that `wording` cannot account for one by one.

The questions are the same closed set. Each part of one (what is asked, which symbols are walls,
where to start) is a choice between a few options, made by fitted weights. `reading` makes the
choices, `clues` and `options` say what they rest on, and `twists` looks for a rule that is not
modelled. An answer from here is `read`, never `computed`.
"""
