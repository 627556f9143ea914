//! The daemon's methods: one struct of params for each.

use crate::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A method's params, which know the method's name and the type of its result.
pub trait Call: Serialize + DeserializeOwned {
    /// The name on the wire.
    const METHOD: &'static str;
    /// The names of its params.
    const PARAMS: &'static [&'static str];
    /// The result.
    type Answer: Serialize + DeserializeOwned;
}

const fn wire_name(field: &'static str) -> &'static str {
    if matches!(field.as_bytes(), [b'r', b'#', ..]) { field.split_at(2).1 } else { field }
}

macro_rules! calls {
    ($(
        $(#[$doc:meta])* $method:literal: $name:ident {
            $($(#[$about:meta])* $field:ident: $type:ty,)*
        } -> $answer:ty;
    )+) => {
        /// The name of every method.
        pub const METHODS: &[&str] = &[$($method),+];

        /// The JSON Schema of the protocol: each method's params and result, and the notifications.
        #[cfg(feature = "schema")]
        pub fn schema() -> serde_json::Value {
            let mut types = schemars::SchemaGenerator::default();
            let methods = serde_json::json!({$($method: {
                "params": types.subschema_for::<$name>(),
                "result": types.subschema_for::<$answer>(),
            }),+});
            serde_json::json!({
                "$schema": "https://json-schema.org/draft/2020-12/schema",
                "title": format!("Pocketkin protocol {PROTOCOL}"),
                "methods": methods,
                "notifications": {
                    "event": types.subschema_for::<Update>(),
                    "menu": types.subschema_for::<MenuEntry>(),
                },
                "error": types.subschema_for::<Refusal>(),
                "$defs": types.take_definitions(true),
            })
        }

        $(
            #[doc = concat!("`", $method, "`:")]
            $(#[$doc])*
            #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
            #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
            #[non_exhaustive]
            pub struct $name {
                $($(#[$about])* pub $field: $type,)*
            }

            impl Call for $name {
                const METHOD: &'static str = $method;
                const PARAMS: &'static [&'static str] = &[$(wire_name(stringify!($field))),*];
                type Answer = $answer;
            }
        )+
    };
}

calls! {
    /// Checks that both sides speak the same protocol.
    "hello": Hello {
        /// The caller's protocol.
        protocol: u32,
        /// Makes the caller a guest, with only these permissions, until it disconnects.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        guest: Option<Guest>,
    } -> Greeting;

    /// The game as it is now.
    "status": GetStatus {} -> Status;

    /// The status, and from then on a notification named `event` for each change.
    "subscribe": Subscribe {
        /// Whether a person sees the notices sent here, so that they count as given. The
        /// default is true; a status bar says false.
        notices: Option<bool>,
        /// Whether this is a desktop's tray, whose arrival means that the owner has logged in.
        #[serde(default)]
        desktop: bool,
        /// Whether this is the compact status view, during which the owner may want silence.
        #[serde(default)]
        status_view: bool,
    } -> Status;

    /// Cares for the pet.
    "act": Act {
        /// Which care.
        action: Care,
        /// The item to feed.
        item: Option<String>,
    } -> Reply;

    /// Has the pet say something, within the attention budget.
    "say": Say {
        /// Up to 280 characters.
        text: String,
    } -> Reply;

    /// Tells the pet how the owner's work is going. Finished work earns a little.
    "react": React {
        /// How it is going.
        state: Reaction,
    } -> Reply;

    /// Rewards the pet, within daily caps that all plugins share.
    "reward": Reward {
        /// Coins.
        coins: Option<u32>,
        /// One food, treat, toy or medicine.
        item: Option<String>,
        /// Experience.
        experience: Option<u32>,
        /// What it is for, in a few words, for the diary.
        reason: Option<String>,
    } -> Reply;

    /// Replaces the calling plugin's entries in the menus.
    "menu.set": SetMenu {
        /// Up to 8, each with an `id` and a `label` of up to 60 characters.
        entries: Vec<MenuEntry>,
    } -> Vec<MenuEntry>;

    /// Chooses a plugin's menu entry. The plugin gets it as a notification named `menu`.
    "menu.choose": ChooseMenu {
        /// The plugin's name.
        plugin: String,
        /// The entry's id.
        id: String,
    } -> Reply;

    /// Lists the plugins.
    "plugin.list": ListPlugins {} -> Vec<PluginEntry>;

    /// Installs a plugin that lies in a hidden folder among the plugins, and starts it.
    "plugin.adopt": AdoptPlugin {
        /// That folder's name, which begins with `.staging-`.
        staged: String,
        /// What the owner agreed to.
        permissions: Vec<Permission>,
    } -> Reply;

    /// Starts a plugin afresh.
    "plugin.enable": EnablePlugin {
        /// Its name.
        name: String,
        /// What the owner has just agreed to, if its manifest wants more than before.
        permissions: Option<Vec<Permission>>,
    } -> Reply;

    /// Stops a plugin until it is enabled.
    "plugin.disable": DisablePlugin {
        /// Its name.
        name: String,
    } -> Reply;

    /// Stops a plugin and removes it. Its settings and data stay.
    "plugin.remove": RemovePlugin {
        /// Its name.
        name: String,
    } -> Reply;

    /// The end of what a plugin wrote to stderr.
    "plugin.logs": GetPluginLogs {
        /// Its name.
        name: String,
    } -> Vec<String>;

    /// The stats hour by hour, oldest first: the last 100 hours that the daemon saw.
    "history": GetHistory {} -> Vec<Sample>;

    /// The species, rule sets and names for a new game.
    "choices": GetChoices {} -> Choices;

    /// Makes a save with its first pet, and opens it. It never replaces a save.
    "new": NewGame {
        /// The pet's name.
        name: String,
        /// Its species; by default the rule set's.
        species: Option<String>,
        /// The rule set; by default `companion`.
        rules: Option<String>,
        /// How hardy it is, 0 to 10; by default 5.
        strength: Option<u8>,
        /// Its gender.
        gender: Option<Gender>,
        /// The save's name; by default made from the pet's.
        save: Option<String>,
        /// The seed of its luck; by default random.
        seed: Option<u64>,
    } -> Reply;

    /// Renames the pet.
    "rename": Rename {
        /// The new name.
        name: String,
        /// The answer to the question that a certain name brings.
        answer: Option<bool>,
    } -> Reply;

    /// Stops the game's time.
    "pause": Pause {} -> Reply;

    /// Starts it again.
    "resume": Resume {} -> Reply;

    /// Sets a stat, and marks the save.
    "cheat.set": CheatSet {
        /// Which stat.
        stat: Stat,
        /// Its new value.
        value: f64,
    } -> Reply;

    /// Sets the pet's age or strength, and marks the save.
    "cheat.pet": CheatPet {
        /// In the rule set's unit.
        age: Option<f64>,
        /// From 0 to 10.
        strength: Option<u8>,
    } -> Reply;

    /// Puts everything at its best or its worst, and marks the save.
    "cheat.all": CheatAll {
        /// True for the best.
        good: bool,
    } -> Reply;

    /// Sets the coins in hand, and marks the save.
    "cheat.coins": CheatCoins {
        /// How many.
        coins: u64,
    } -> Reply;

    /// Puts items in the bag, and marks the save.
    "cheat.give": CheatGive {
        /// The item.
        item: String,
        /// How many; by default 1.
        count: Option<u32>,
    } -> Reply;

    /// Backs the save up and removes the cheat mark.
    "uncheat": Uncheat {} -> Reply;

    /// Starts a game that has ended afresh, in a new save.
    "again": Again {} -> Reply;

    /// Sets how strictly the pet is raised.
    "discipline": Discipline {
        /// From 0 to 10.
        level: u8,
    } -> Reply;

    /// Makes a move in a game, starting a round if none is open.
    "play": Play {
        /// Which game.
        game: Minigame,
        /// The move, or `quit`. Without one, the round only starts.
        r#move: Option<String>,
    } -> Reply;

    /// What is for sale, and what is in the bag.
    "shop": GetShop {} -> Vec<Item>;

    /// What is in the bag.
    "bag": GetBag {} -> Vec<Item>;

    /// Buys items.
    "buy": Buy {
        /// The item.
        item: String,
        /// How many; by default 1.
        count: Option<u32>,
    } -> Reply;

    /// Uses an item from the bag.
    "use": Use {
        /// The item.
        item: String,
    } -> Reply;

    /// What has moved the stats today and the day before.
    "why": Why {
        /// Only this stat.
        stat: Option<Stat>,
    } -> Explanation;

    /// What the pet will want, and when, if it gets no care.
    "forecast": Forecast {} -> Vec<Prediction>;

    /// The end of the diary, oldest first.
    "diary": GetDiary {
        /// How many entries; by default 30, and at most 2,000.
        limit: Option<usize>,
    } -> Vec<DiaryEntry>;

    /// The hall of fame: by rule set, honest before cheated, the quickest wins, then the oldest pets.
    "records": GetRecords {} -> Vec<Record>;

    /// Puts on the pet's own accessory, or takes it off.
    "wear": Wear {
        /// The item; without one, it takes off what it wears.
        item: Option<String>,
    } -> Reply;

    /// Lets the pet feed itself from the bag, if its species can.
    "autofeed": AutoFeed {
        /// Whether it may.
        on: bool,
    } -> Reply;

    /// Goes on an outing.
    "outing": Outing {
        /// For how long; by default the rule set's 25 minutes.
        seconds: Option<f64>,
    } -> Reply;

    /// Cuts the outing short.
    "outing.end": EndOuting {} -> Reply;

    /// Spends a lure on the wild creature that lingers.
    "tame": Tame {} -> Reply;

    /// Hatches an egg into the active pet.
    "hatch": Hatch {
        /// The egg, or its species; by default the only kind in the bag.
        egg: Option<String>,
    } -> Reply;

    /// The owner's pets, the active one first.
    "pets": ListPets {} -> Vec<PetEntry>;

    /// Makes another pet the active one.
    "pets.switch": SwitchPet {
        /// Its name, or its number in the list.
        name: String,
    } -> Reply;

    /// Evolves the pet, all or nothing.
    "evolve": Evolve {
        /// Into what, if more than one way is open.
        species: Option<String>,
    } -> Reply;

    /// The album.
    "species": GetAlbum {
        /// Only this species.
        name: Option<String>,
    } -> Vec<SpeciesEntry>;

    /// Checks a pack that lies in a hidden folder among the packs, and installs it from there.
    "pack.adopt": AdoptPack {
        /// That folder's name, which begins with `.staging`.
        staged: String,
    } -> Reply;

    /// Removes a pack. Pets of its species stand still until it is back.
    "pack.remove": RemovePack {
        /// Its id.
        id: String,
    } -> Reply;

    /// The skins that are installed.
    "skins": ListSkins {} -> Vec<Choice>;

    /// Dresses the pet in a skin.
    "skin": Skin {
        /// The skin; without one, the pet looks like itself again.
        name: Option<String>,
    } -> Reply;

    /// Adds a record from another program to the hall of fame.
    "records.add": AddRecord {
        /// The record.
        record: Record,
    } -> Reply;

    /// Writes the open save now, so that its file can be copied.
    "saves.checkpoint": Checkpoint {} -> Status;

    /// Opens, as a new save, the `save.json` and `diary.jsonl` in a hidden folder among the saves.
    "saves.adopt": AdoptSave {
        /// That folder's name, which begins with `.staging-`.
        staged: String,
        /// The name to give it. If that is taken, a number is added.
        name: String,
    } -> Reply;

    /// Lists the saves.
    "saves.list": ListSaves {} -> Vec<SaveEntry>;

    /// Opens another save.
    "saves.open": OpenSave {
        /// Its name.
        name: String,
    } -> Reply;

    /// Deletes a save. Its backups stay, so it can be restored.
    "saves.delete": DeleteSave {
        /// Its name.
        name: String,
    } -> Reply;

    /// Brings back a deleted save, or takes a save back to a backup. What it replaces is kept.
    "saves.restore": RestoreSave {
        /// Its name; by default the open one.
        name: Option<String>,
        /// The backup's name; by default the newest that differs from the save.
        backup: Option<String>,
    } -> Reply;

    /// The names of a save's backups, newest first.
    "saves.backups": ListBackups {
        /// The save's name; by default the open one.
        name: Option<String>,
    } -> Vec<Backup>;

    /// Hides the icon and silences the pet for a while.
    "boss": Boss {
        /// For how long; by default the `boss_wait` setting. 0 ends it.
        seconds: Option<f64>,
    } -> Reply;

    /// Changes one setting, keeping the comments in the file.
    "config.set": SetSetting {
        /// Its dotted name, such as `sound.volume`.
        key: String,
        /// Its value, as it would be typed.
        value: String,
    } -> Reply;

    /// Reports that a pop-up could not be shown, so that it does not count and comes again.
    "notice.missed": NoticeMissed {
        /// The notice's id.
        id: u64,
    } -> Status;

    /// Reports that the desktop is closing. Until the owner is back, time is an absence.
    "logout": Logout {} -> Status;

    /// Saves and ends the daemon, with its trays.
    "stop": Stop {} -> Status;
}
