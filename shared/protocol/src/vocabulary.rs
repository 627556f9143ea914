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
    }
}

words! {
    /// How the owner's work is going.
    Reaction {
        Working = "working",
        Waiting = "waiting",
        Done = "done",
        Failed = "failed",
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
        }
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
        Joy = "joy",
        Eat = "eat",
        Hurt = "hurt",
        Wash = "wash",
        Cuddle = "cuddle",
        Play = "play",
        Yawn = "yawn",
        Greet = "greet",
        Hunger = "hunger",
        Boredom = "boredom",
        Chatter = "chatter",
        Refuse = "refuse",
        Grow = "grow",
        Coin = "coin",
        Notice = "notice",
        Done = "done",
        Failed = "failed",
        Trick1 = "trick-1",
        Trick2 = "trick-2",
        Trick3 = "trick-3",
        Trick4 = "trick-4",
        Trick5 = "trick-5",
        PeekLeftRight = "peek-left-right",
        PeekRightRight = "peek-right-right",
        PeekLeftWrong = "peek-left-wrong",
        PeekRightWrong = "peek-right-wrong",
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
