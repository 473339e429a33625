"""Reading the words around a map. A word that nothing accounts for means no exact reading.

`reading.read_terms` is the way in. Take "# is a wall. No diagonals, how far is S from E?":

1. `words` cuts it into sentences and gives each phrase a tag, dropping those that mean nothing.

       sym is noun     not diagonal comma length is sym from sym

2. `chatter` and `unknown_words` refuse a word that states a rule, and drop small talk.
3. `statements` take out what they understand, note it in `Terms`, and leave a marker.

       told            done comma length is sym from sym

4. `asking` does the same for the `questions`, and `places` for the start and the end.

       told            done comma asked is placed from placed

5. `leftovers` refuses the message if anything remains that could change the answer.

Each step finds its phrases by patterns over the tags. `sentence` explains how to read one, and
`parts` names the pieces that they share. To teach a synonym, add it to `words.vocabulary`. To teach
a turn of phrase, add a pattern to its step. Either way, add a line to the tests' wordings.txt.
The `gist` package goes by the same tags, so fit its weights again after changing the vocabulary.
"""
