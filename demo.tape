# A tour of the program. From a fresh checkout:  vhs demo.tape
Output demo.gif
Require cargo

Set Shell bash
Set FontFamily "JetBrains Mono"
Set FontSize 18
Set Width 1200
Set Height 720
Set Padding 16
Set Framerate 24

Hide
Type "cargo run --quiet --release" Enter
Wait+Screen@900s /q quit/
Show
Sleep 700ms

# Three discs, a move and a sentence at a time.
Type@1.1s "  "

# Six discs: the whole idea in three steps, as the call tree adds up.
Type@300ms "n6"
Enter
Type "e"
Type@2s "ooo"

# The legend's 64 discs, at 10^19 moves a second.
Type@200ms "n64"
Enter
Type@20ms "+++++++++++++++++++++++"
Type "a"
Sleep 2.5s

# The circle of 41, counting in threes.
Tab
Type@200ms "n41"
Tab
Type "3"
Enter
Sleep 500ms
Type "++++a"
Sleep 5s
