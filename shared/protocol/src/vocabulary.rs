//! The game's words.

use crate::words::words;

words! {
    /// A number that describes a pet. High is good, except that weight has an ideal.
    Stat {
        Fullness = "fullness",
        Happiness = "happiness",
        Health = "health",
        Energy = "energy",
        Cleanliness = "cleanliness",
        Interest = "interest",
        Behaviour = "behaviour",
        Weight = "weight",
        Bond = "bond",
    }
}

words! {
    /// The one thing that a pet most wants to show.
    Mood {
        Content = "content",
        Happy = "happy",
        Hungry = "hungry",
        Sad = "sad",
        Bored = "bored",
        Dirty = "dirty",
        Tired = "tired",
        Sick = "sick",
        Asleep = "asleep",
        Gone = "gone",
    }
}

words! {
    /// Something that an owner does for a pet.
    Care {
        Feed = "feed",
        Play = "play",
        Wash = "wash",
        Groom = "groom",
        Cuddle = "cuddle",
        Sleep = "sleep",
        Wake = "wake",
        Vaccinate = "vaccinate",
        Perform = "perform",
    }
}

words! {
    /// How far a pet has grown.
    Stage {
        Baby = "baby",
        Child = "child",
        Adult = "adult",
    }
}

words! {
    /// Where a pet is.
    Whereabouts {
        Home = "home",
        Outing = "outing",
        Sitter = "sitter",
    }
}

words! {
    /// How a game ended.
    Outcome {
        Won = "won",
        Died = "died",
        Left = "left",
    }
}

words! {
    /// A pet's gender. It changes nothing in play.
    Gender {
        Other = "other",
        Female = "female",
        Male = "male",
    }
}

words! {
    /// How a pet has been raised, which decides its adult form.
    Upbringing {
        Balanced = "balanced",
        Playful = "playful",
        Pampered = "pampered",
    }
}

words! {
    /// A game to play with a pet.
    Minigame {
        Guess = "guess",
        Tricks = "tricks",
        Rps = "rps",
        Peekaboo = "peekaboo",
        Hide = "hide",
        Fishing = "fishing",
        Dash = "dash",
    }
}

words! {
    /// What came of a move in a game. Leaving a round is a loss.
    MoveResult {
        Continue = "continue",
        Win = "win",
        Loss = "loss",
        Tie = "tie",
        Higher = "higher",
        Lower = "lower",
    }
}

words! {
    /// What an item is for.
    ItemKind {
        Material = "material",
        Food = "food",
        Treat = "treat",
        Toy = "toy",
        Medicine = "medicine",
        Lure = "lure",
        Accessory = "accessory",
        Egg = "egg",
        Furniture = "furniture",
        Clothing = "clothing",
        Keepsake = "keepsake",
        Seed = "seed",
    }
}

words! {
    /// How the owner's work is going.
    Reaction {
        /// It is under way.
        Working = "working",
        /// It needs the owner.
        Waiting = "waiting",
        /// It has succeeded.
        Done = "done",
        /// It has failed.
        Failed = "failed",
        /// There is nothing more to show of it.
        Idle = "idle",
    }
}

impl Minigame {
    /// Its full name.
    pub fn title(self) -> &'static str {
        match self {
            Self::Guess => "Guess the number",
            Self::Tricks => "Trick training",
            Self::Rps => "Rock, paper, scissors",
            Self::Peekaboo => "Peek-a-boo",
            Self::Hide => "Hide and seek",
            Self::Fishing => "Fishing",
            Self::Dash => "The dash",
        }
    }

    /// Whether it is a game of skill, whose one move is the times at which a button went down and up.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Fishing | Self::Dash)
    }
}

words! {
    /// How often an idle icon moves.
    Fidget {
        Calm = "calm",
        Off = "off",
        Lively = "lively",
    }
}

words! {
    /// How much the pet on the desktop does by itself.
    Liveliness {
        Calm = "calm",
        Still = "still",
        Lively = "lively",
    }
}

words! {
    /// Whether the pet is on the desktop, and moves about it.
    DesktopPet {
        Roam = "roam",
        Stay = "stay",
        Off = "off",
    }
}

words! {
    /// The animation and sound that go with an event.
    Cue {
        /// It jumps for joy.
        Joy = "joy",
        /// It eats.
        Eat = "eat",
        /// It winces.
        Hurt = "hurt",
        /// It has a bath.
        Wash = "wash",
        /// It is cuddled.
        Cuddle = "cuddle",
        /// It plays with a ball.
        Play = "play",
        /// It yawns.
        Yawn = "yawn",
        /// It says hello, or goodbye.
        Greet = "greet",
        /// It asks for food.
        Hunger = "hunger",
        /// It asks for company.
        Boredom = "boredom",
        /// It makes a remark.
        Chatter = "chatter",
        /// It shakes its head.
        Refuse = "refuse",
        /// It has grown, or changed its form.
        Grow = "grow",
        /// It has earned something.
        Coin = "coin",
        /// A pop-up with no animation of its own is due.
        Notice = "notice",
        /// It cheers the owner's finished work.
        Done = "done",
        /// It consoles the owner for work that failed.
        Failed = "failed",
        /// It does the first of its five tricks.
        Trick1 = "trick-1",
        /// It does the second of its five tricks.
        Trick2 = "trick-2",
        /// It does the third of its five tricks.
        Trick3 = "trick-3",
        /// It does the fourth of its five tricks.
        Trick4 = "trick-4",
        /// It does the fifth of its five tricks.
        Trick5 = "trick-5",
        /// In peek-a-boo it comes out on the left, as guessed.
        PeekLeftRight = "peek-left-right",
        /// It comes out on the right, as guessed.
        PeekRightRight = "peek-right-right",
        /// It comes out on the left, which was not guessed.
        PeekLeftWrong = "peek-left-wrong",
        /// It comes out on the right, which was not guessed.
        PeekRightWrong = "peek-right-wrong",
        /// It hides, for hide and seek.
        Hide = "hide",
    }
}

words! {
    /// A quarter of the year.
    Season {
        Summer = "summer",
        Autumn = "autumn",
        Winter = "winter",
        Spring = "spring",
    }
}

words! {
    /// The half of the world whose seasons the game follows. `auto` goes by the time zone.
    Hemisphere {
        Auto = "auto",
        North = "north",
        South = "south",
    }
}

words! {
    /// The light of an hour.
    Light {
        Day = "day",
        Dusk = "dusk",
        Night = "night",
        Dawn = "dawn",
    }
}

words! {
    /// Where a piece of furniture goes. An `area` is a further part of the home, such as a garden.
    Mount {
        Floor = "floor",
        Rug = "rug",
        Wall = "wall",
        Wallpaper = "wallpaper",
        Flooring = "flooring",
        Area = "area",
    }
}

words! {
    /// What a pet does with a piece of furniture.
    Pastime {
        Watch = "watch",
        Sleep = "sleep",
        Sit = "sit",
        Eat = "eat",
        Play = "play",
        Bathe = "bathe",
    }
}

words! {
    /// Where a piece of clothing is worn.
    WornOn {
        Head = "head",
        Face = "face",
        Neck = "neck",
    }
}
