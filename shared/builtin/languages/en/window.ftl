## The window itself

window-title = { $name } – Pocketkin
window-no-screen = there is no screen to open a window on ({ $why })
window-no-opengl = the window needs OpenGL 2, and this desktop has none
window-offer-the-live-view = Pocketkin's window needs OpenGL 2, and this desktop has none. Open the live view in a terminal instead?
window-not-running = Pocketkin has stopped. Your pet is safe, and will be here when it starts again.
window-working = Working on it…
window-not-in-this-game = This game has no { $page } page.
window-value = { $name }: { $value }
window-less = { $name }: less
window-more = { $name }: more
window-previous-page = Previous page
window-next-page = Next page
window-leaf-of = Page { $page } of { $pages }
window-go-to = Go to { $page }
window-cancel = Cancel
window-close = Close
window-done = Done
window-only-warnings = Worth knowing
window-failed = That did not work
window-coins-moved = coins { $by }
window-coins-of = { $count } of { $goal } coins

window-page-welcome = Hatch
window-page-home = Home
window-page-games = Games
window-page-shop = Shop
window-page-bag = Bag
window-page-outings = Outings
window-page-pets = Pets
window-page-diary = Diary
window-page-settings = Settings

## Welcome

window-welcome = Someone is about to hatch
window-pick-an-egg = Pick an egg
window-egg-of = A { $species } egg, in its nest
window-name = Name
window-name-ideas = Or how about
window-hatch = Hatch it!
window-classic-games = Classic games…
window-back-to-the-eggs = Back to the eggs
window-go-back-to = Back to { $name }
window-strength = Strength
window-strength-about = How hardy it is, in the games where that counts.

## Moments

window-hatching = Something is stirring…
window-hatched = Hello, { $name }!
window-hatched-unnamed = A little { $species }!
window-ask-name = What will you call it?
window-name-it = Name it
window-changing = What is happening to { $name }?
window-grew = { $name } has grown!
window-evolved = A new form!
window-taming = The wild { $wild } comes closer…
window-tamed = Tamed!
window-won = You won!
window-farewell = Goodbye, { $name }
window-go-on = Continue

## Home

window-about = { $stage } { $species }, { $age } old
window-about-newborn = { $stage } { $species }
window-rename = Rename
window-pet-it = Pet { $name }
window-resume = Resume
window-meanwhile = News
window-while-away = While you were away
window-carry-on = Carry on
window-see-the-story = See the story
window-new-game = New game
window-no-active-pet = No pet is out just now. Hatch an egg, or switch to one that is resting.
window-goal = Coins to win
window-reckoning-in =
    { $count ->
        [one] { $count } more loss before the reckoning.
       *[other] { $count } more losses before the reckoning.
    }
window-discipline = Discipline
window-discipline-about = Discipline, from gentle to strict. A strict owner has a better behaved pet, and a less happy one.
window-how-to-play = How to play
window-compact = Compact view
window-full-view = Full view

## Games

window-game-guess = Guess
window-game-tricks = Tricks
window-game-rps = Rock, paper…
window-game-peekaboo = Peek-a-boo
window-game-hide = Hide and seek
window-rules-guess = { $name } thinks of a number, and says whether it is higher or lower than your guess. Type one, or click the ribbon.
window-rules-tricks = Watch { $name }'s tricks, then repeat them in order, by click or with 1 to 5. Each round adds one. Backspace takes one back.
window-rules-rps = Rock blunts scissors, scissors cut paper, and paper wraps rock. Click your hand, or press 1, 2 or 3.
window-rules-peekaboo = { $name } will pop out from behind one of the bushes. Click the one you expect, or press 1 or 2.
window-rules-hide = { $name } hides, and you have a few looks. Click a place, or press its number.
window-playground = The garden
window-nobody-to-play = There is nobody to play with. { $why }
window-start = Start
window-leave = Give up
window-guess = Guess
window-your-guess = Your guess
window-between = From { $low } to { $high }
window-higher = Higher!
window-lower = Lower!
window-show-me = Show me again
window-your-turn = Your turn!
window-tricks-shown = The tricks: { $tricks }

## Shop and bag

window-kind-food = Food
window-kind-treat = Treats
window-kind-toy = Toys
window-kind-medicine = Medicine
window-kind-lure = Lures
window-kind-accessory = To wear
window-kind-egg = Eggs
window-kind-material = Finds
window-use-food = Feed it
window-use-treat = Give it
window-use-toy = Play with it
window-use-medicine = Give it
window-use-lure = Use it
window-use-accessory = Wear it
window-use-egg = Hatch it
window-buy-for = Buy for { $count }
window-pick-an-item = No more of that is in the bag.
window-in-the-bag = You have { $count }.
window-useless-to = { $item } is of no use to { $name }.
window-buy-anyway-title = Buy it all the same?
window-buy-anyway = Buy it
window-shop-is-shut = There is nothing here, now that the game is over.
window-bag-is-empty = The bag is empty.

## Outings

window-go-out = Go on an outing
window-go-out-about = It doubles as a focus timer, and brings coins, finds and a story.
window-minutes = { $minutes } min
window-back-in = Back in { $time }
window-nobody-to-go = There is nobody to send out just now.

## Pets

window-tab-household = Household
window-tab-skins = Skins
window-tab-album = Album
window-no-eggs = Tame a wild creature after an outing, and its egg will wait here.
window-eggs-about = Click one to hatch it. { $detail }
window-skins-about = A skin changes how your pet looks, and nothing else.
window-skins-nearby = Ready to bring in
window-no-skin = Take it off
window-no-skins = Drop a GIF, a Codex pet or a Shimeji character on this window, and your pet can wear it.
window-not-met = Not met yet. { $hint }
window-album-numbers = Facts and figures
window-album-count = You have met { $met } of { $count }.

## Diary

window-tab-entries = Entries
window-tab-chart = Chart
window-tab-why = Why
window-tab-forecast = Forecast
window-tab-records = Hall of fame
window-diary-is-empty = Nothing has been written yet.
window-newer = Newer
window-older = Older
window-chart-about = Hour by hour, for up to four days. A gap is a time when Pocketkin was not running.
window-chart-of = { $stat }, from { $low } to { $high }
window-kept-by = kept by { $owner }

## Settings

window-tab-preferences = Options
window-tab-saves = Saves
window-tab-import = Import
window-tab-packs = Packs
window-tab-plugins = Plugins
window-tab-doctor = Doctor
window-section-pet = Your pet
window-section-sound = Sound
window-section-warnings = Warnings
window-section-window = The home page
window-section-other = Odds and ends
window-boss-about = Hides the pet, its icon and this window for a while, as F12 does. Opening Pocketkin again ends it.
window-hide-now = Hide now
window-bedtime-from = Goes to bed at
window-bedtime-until = Gets up at
window-open = Open
window-bring-back = Bring back
window-delete = Delete
window-delete-save = Delete { $name }
window-delete-about = Its backups stay, so you can bring it back from this list.
window-keep = Save
window-backups = Backups
window-export-to = Or type where to put it. A name that ends in .cyp is for CyPet.
window-export-it = Export
window-export = The whole save…
window-export-for-cypet = The pet, for CyPet…
window-backups-of = Backups of { $name }
window-no-backups = There are none yet.
window-restore = Restore
window-restore-title = Go back to this backup?
window-restore-about = The game goes back to { $when }. As it is now, it is kept as a backup too.
window-import-title = Drop a file or a folder on this window
window-import-about = Pocketkin reads GIFs and other pictures, calling cards, Codex pets, Shimeji characters, packs, rules files, exported saves, CyPet's files and Hercules pet databases, also from inside a ZIP.
window-import-a-file = Import a file…
window-import-a-folder = Import a folder…
window-or-a-path = Or type where it is:
window-path = Path
window-import-it = Import it
window-drop-it = Drop it to import it
window-wear-skin = Wear { $skin }
window-no-packs = A pack adds species, items or skins. Import one, and it is listed here.
window-remove = Remove
window-remove-named = Remove { $name }
window-plugins-about = A plugin is a program that works with your pet. You are asked before one runs.
window-add = Add
window-plugin-path = Or type where a plugin's folder or ZIP is:
window-add-a-folder = Add a folder…
window-details = Details
window-a-list = A list, with semicolons between its parts.
window-plugin-stays = Its settings and its data stay.
window-examining = The doctor is looking…
window-check-again = Check again
window-restart = Restart
window-faults =
    { $count ->
        [0] All is well
        [one] { $count } thing is wrong
       *[other] { $count } things are wrong
    }
window-nothing-picked = No file was picked. If no picker opened, you can type a path in Settings.
window-backup-latest = As it is now
window-backup-previous = Before the last thing that you did here
window-backup-daily = At the start of that day
window-backup-replaced = Set aside when another took its place
window-page-room = Room
window-page-scrapbook = Scrapbook
window-something-new = Look at { $name }!
window-a-keepsake = For the shelf: { $keepsake }
window-for-the-shelf = A keepsake for the shelf: { $keepsake }.
window-read-the-note = Read the note
window-save-a-picture = Save a picture…
window-nowhere-picked = No place was picked for it.
window-put-away = Put away
window-turn-round = Turn
window-room-about = Drag a piece to move it, or down here to put it away. Visitors call for furniture that they like.
window-room-put-out = Click a piece below to put it out, or drag it into the room.
window-no-keepsakes = { $name } will find things to keep, and each place's story ends in one.
window-watch = Watch
window-map = Map
window-somewhere-else = Somewhere new
window-pick-a-place = Pick a place on the map, or just set out and let { $name } choose. Each place has a story, and longer outings go further.
window-tab-everyday = Everyday
window-tab-this-week = This week
window-this-weeks-offers = On offer until Monday
window-kind-furniture = Furniture
window-kind-clothing = Clothes
window-use-furniture = Put it out
window-use-clothing = Wear it
window-it-is-yours = It is yours!
window-sold-out = Nothing here just now. More comes with new levels, and each Monday.
window-sell-for = Sell for { $count }
window-all-places = All places
window-only-the-news = Leave out everyday care
window-its-ways = { $name }'s ways
window-tab-agents = Agents
window-agents-about = Connect a coding agent, and your pet works alongside it. When the agent needs you, the pet holds up a sign with the name of its folder.
window-connect = Connect
window-disconnect = Disconnect
window-autostart-about = So that your pet is there to greet you.
window-a-riddle = What might it become?
window-search-the-diary = Search the diary
window-earlier-year = The year before
window-later-year = The year after
window-earlier-month = The month before
window-later-month = The month after
window-earlier-day = The day before
window-later-day = The day after
window-the-latest = Back to the latest
window-read-the-day = Read all of { $day }
window-nothing-that-day = Nothing to tell of that day. It was probably a nap.
window-backup-older = An older copy that was put back
window-backup-synced = A copy from another machine, already merged
window-backup-yielded = How things stood here, before news from another machine
window-undo = Undo my last action
window-undo-about = The last thing that you did is taken back, on every machine. Undo again to change your mind.
window-undo-it = Undo
window-update = Update
window-open-that-save = Open that save
window-remedy-kill = End that process, which is safe, and then restart.
window-remedy-boss = Use boss mode before you share your screen.
window-mend = Mend it
window-save-deleted = deleted
window-coat = Coat
window-any-coat = A surprise
window-tab-family = Family
window-save-a-card = Save a calling card
window-your-name = { $name } would like to know your name.
window-your-name-is = They call you { $owner }.
window-introduce = Tell them
window-ask-your-name = What shall they call you?
window-a-question = They have a question
window-put-on-the-desktop = To the desktop
window-change-your-name = Change
window-its-keepsakes = Kept for you
window-old-form = An old form!
window-role-idle = Resting
window-role-walk = Walking
window-role-run = Running
window-role-sit = Sitting
window-role-sleep = Asleep
window-role-eat = Eating
window-role-happy = Happy
window-role-sad = Sad
window-role-work = Working
window-role-jump = Jumping
window-role-fall = Falling
window-role-land = Landing
window-role-held = Held
window-role-other = Now and then
window-role-unused = Left out
window-faces-left = Left
window-faces-front = Front
window-faces-right = Right
window-which-way = Which way does it face?
window-what-is-it = What is “{ $name }” for?
window-put-the-skin-on = Wear it
window-all-skins = All skins
window-sort-it = Which is which
