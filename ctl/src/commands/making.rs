//! `garden`, `recipes`, `cook`, `friends` and `choose`.

use crate::{
    failure::Outcome,
    session::Session,
    show::{
        self,
        ink::{self, paint},
    },
};
use pocketkin_client::{
    offers::making::{self, listed},
    wording,
};
use pocketkin_dialogue::Owner;
use pocketkin_language::{Message, render};
use pocketkin_protocol::{Friend, Plot, Question, RecipeEntry, build, calls};

pub fn garden(session: &Session) -> Outcome {
    let row = |plot: &Plot| {
        let [name, state] = match &plot.plant {
            Some(plant) if plot.ripe => {
                [plant.name.clone(), paint(ink::GOOD, render!("garden-ripe"))]
            }
            Some(plant) => {
                [plant.name.clone(), render!("garden-ripe-in", time = wording::time_left(plant))]
            }
            None => [paint(ink::FAINT, render!("garden-empty")), String::new()],
        };
        [format!("{:>2}", plot.number), name, state]
    };
    session.report(&calls::GetGarden::default(), |plots| {
        render!("garden-listing", rows = show::table(plots.iter().map(row)))
    })
}

pub fn recipes(session: &Session) -> Outcome {
    let row = |recipe: &RecipeEntry| {
        let mark = if recipe.at_hand { paint(ink::GOOD, "*") } else { " ".into() };
        if !recipe.known {
            return format!("{mark} ? {}", paint(ink::FAINT, wording::riddle(recipe)));
        }
        let needs = Message::commas(recipe.needs.iter().map(listed));
        format!(
            "{mark} {}",
            render!("word-labelled", label = paint(ink::STRONG, &recipe.name), text = needs)
        )
    };
    session.report(&calls::ListRecipes::default(), |recipes| {
        let known = recipes.iter().filter(|it| it.known).count();
        let rows = Vec::from_iter(recipes.iter().map(row)).join("\n");
        render!("kitchen-listing", rows, known, count = recipes.len())
    })
}

#[derive(clap::Args)]
pub struct Cook {
    /// As `pocketkin recipes` names it
    #[arg(required_unless_present = "with", conflicts_with = "with")]
    recipe: Vec<String>,
    /// Try two or three things together instead, such as `carrot,milk`
    #[arg(long, value_name = "ITEMS", value_delimiter = ',', num_args = 1..)]
    with: Vec<String>,
}

impl Cook {
    pub fn run(self, session: &Session) -> Outcome {
        let recipe = (!self.recipe.is_empty()).then(|| self.recipe.join(" "));
        let with = self.with.iter().map(|item| item.trim().to_owned()).filter(|it| !it.is_empty());
        session.perform(&build!(calls::Cook { recipe, with: with.collect() }))
    }
}

pub fn friends(session: &Session) -> Outcome {
    let row = |friend: &Friend| {
        let wishes = [
            friend.request.as_ref().map(|it| render!("friend-would-like", thing = listed(it))),
            friend.takes_a_present.then(|| render!("friend-takes-a-present")),
            (!friend.loves.is_empty())
                .then(|| render!("friend-loves", things = Message::and(&friend.loves))),
        ];
        let name = paint(ink::STRONG, &friend.visitor.name);
        [
            friend.visitor.id.clone(),
            name,
            wording::friendship(friend),
            Message::clauses(wishes).to_string(),
        ]
    };
    session.report(&calls::ListFriends::default(), |friends| match friends.is_empty() {
        true => render!("friend-none"),
        false => render!("friend-listing", rows = show::table(friends.iter().map(row))),
    })
}

pub fn question(question: &Question) -> String {
    let mut lines = vec![paint(ink::STRONG, &question.title), question.text.clone()];
    for (number, answer) in (1..).zip(making::answers(question)) {
        let note = answer.note.map(|note| paint(ink::FAINT, format!("  ({note})")));
        lines.push(format!("  {number}  {}{}", answer.label, note.unwrap_or_default()));
    }
    lines.push(render!("fork-how"));
    lines.join("\n")
}

pub fn choose(session: &Session, number: Option<usize>) -> Outcome {
    if let Some(number) = number {
        return session.perform(&build!(calls::Choose { number }));
    }
    let waiting = session.daemon()?.call(&calls::GetStatus::default())?.question;
    session.print(&waiting, waiting.as_ref().map_or_else(|| render!("fork-none-waits"), question))
}
