// The choices that a new run is made from. Each has a default, so Enter alone begins.
#pragma once

#include <spinneret/interface.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/words.hpp>

#include "lobby/challenge_form.hpp"
#include "lobby/title_backdrop.hpp"
#include "widgets/menus.hpp"
#include "widgets/text_prompt.hpp"
#include "words/lexicon.hpp"

namespace spn::ui {

class RunForm : public Context {
 public:
  enum Kind { ordinary, daily, practice, guest };

  explicit RunForm(const Context& context) : Context(context) {}

  // Nothing if it is backed out of.
  std::optional<Decision> fill(const Lobby& lobby, Kind kind) {
    start(lobby, kind);
    if (kind == practice && !plan_.start && !change_stage()) return std::nullopt;
    constexpr std::array titles{"New run", "Daily run", "Practice", "Join a party"};
    Menu menu{.title = titles[kind]};
    for (errand_ = SPN_DEPART; errand_ == SPN_DEPART;) {
      const std::vector<Entry> entries = list(kind);
      menu.items.clear();
      for (const Entry& entry : entries) menu.items.push_back(item(entry));
      if (!menus_.choose(menu, title_backdrop_.backdrop())) return std::nullopt;
      entries[menu.selected].change();
    }
    plan_.name = name_.c_str();
    return Decision{.errand = errand_, .plan = plan_, .seed = seed_, .packs = lend(packs_)};
  }

 private:
  struct Entry {
    Key key;
    std::string title, value, doc;
    std::function<void()> change;
  };

  // The name and the class stay from one run to the next.
  void start(const Lobby& lobby, Kind kind) {
    if (rows("classes").empty()) throw Failure("no pack has a class for a hero");
    saved_ = span(lobby.saved);
    packs_ = copy_of(span(lobby.packs));
    seed_ = kind == daily ? lobby.daily_seed : lobby.seed;
    list_classes(kind);
    const Row last_class = plan_.hero_class ? plan_.hero_class : classes_.front();
    plan_ = lobby.plan;
    if (!plan_.hero_class) plan_.hero_class = last_class;
    if (std::find(classes_.begin(), classes_.end(), plan_.hero_class) == classes_.end())
      plan_.hero_class = classes_.front();
    if (kind != practice) plan_.start = no_row;
    if (kind == daily) plan_.route = no_row;
    if (name_.empty() && plan_.name != nullptr) name_ = plan_.name;
    if (name_.empty() || is_taken(name_)) name_ = suggestion();
  }

  // The daily run has no optional packs, and so none of their classes.
  void list_classes(Kind kind) {
    classes_ = copy_of(rows("classes"));
    std::erase_if(classes_, [&](Row row) {
      return kind == daily &&
             std::any_of(packs_.begin(), packs_.end(), [&](const PackSwitch& pack) {
               return split_id(id_of(row)).first == pack.id;
             });
    });
    if (classes_.empty()) classes_ = copy_of(rows("classes"));
  }

  std::vector<Entry> list(Kind kind) {
    const auto of_row = [this](char key, const char* title, Row row, std::function<void()> change) {
      return Entry{typed(static_cast<char32_t>(key)), title, lexicon_.title(row), about(row),
                   std::move(change)};
    };
    std::vector<Entry> entries{
        {typed('b'), "Begin", "", describe_start(kind), [this] { errand_ = SPN_BEGIN; }},
        {typed('n'), "Name", name_, "Your hero is saved and scored under this name.",
         [this] { change_name(); }},
        of_row('c', "Class", plan_.hero_class,
               [this] { choose("Class", classes_, plan_.hero_class); })};
    if (kind == daily || kind == guest) return entries;
    if (kind == practice) {
      entries.push_back(of_row('t', "Stage", plan_.start, [this] { change_stage(); }));
    } else if (plan_.route) {
      entries.push_back(of_row('r', "Route", plan_.route,
                               [this] { choose("Route", copy_of(rows("routes")), plan_.route); }));
    }
    entries.push_back({typed('s'), "Seed", seed_ == SPN_ANY_SEED ? "any" : std::to_string(seed_),
                       "The same seed makes the same maps, monsters and loot, for anybody.",
                       [this] { change_seed(); }});
    if (!rows("challenges").empty()) {
      entries.push_back({typed('h'), "Harder", challenges_.summary(),
                         "Challenges: harder rules, which combine. Each has its own high scores.",
                         [this] { challenges_.change(); }});
    }
    if (packs_.empty()) return entries;
    const auto on = std::count_if(packs_.begin(), packs_.end(), [](auto& pack) { return pack.on; });
    entries.push_back({typed('p'), "Packs",
                       std::to_string(on) + " of " + std::to_string(packs_.size()),
                       "Optional monsters, items and rules. A save remembers its own.",
                       [this] { change_packs(); }});
    return entries;
  }

  std::string describe_start(Kind kind) const {
    const std::string hero = name_ + " the " + std::string(lexicon_.name(plan_.hero_class)) + ". ";
    if (kind == practice)
      return hero + "You start with the levels and the gear for that stage, and are not scored.";
    if (kind == daily)
      return hero + "Today everybody has the seed " + std::to_string(seed_) +
             " and the standard rules, with no added packs. It changes at midnight, UTC.";
    return hero + std::string(lexicon_.description(plan_.hero_class));
  }

  // A stage has no description, but its greeting says as much.
  std::string about(Row row) const {
    const Stage* stage = stages_.find(row);
    if (stage != nullptr && stage->greeting) return lexicon_.tell(stage->greeting);
    return std::string(lexicon_.description(row));
  }

  Menu::Item item(const Entry& entry) const {
    Line label = console_.line(entry.title, entry.value.empty() ? SPN_BRIGHT_GREEN : theme::body);
    label.pad_to(7).add(entry.value, theme::strong).clip(27).pad_to(27);
    return {label, entry.key, wrapped_text({console_.line(entry.doc)})};
  }

  bool choose(const char* title, const std::vector<Row>& choices, Row& chosen) {
    Menu menu{.title = title};
    for (const Row row : choices) {
      if (row == chosen) menu.selected = menu.items.size();
      menu.items.push_back({console_.line(lexicon_.title(row), theme::strong), SPN_NO_KEY,
                            wrapped_text({console_.line(about(row))})});
    }
    if (choices.empty() || !menus_.choose(menu, title_backdrop_.backdrop())) return false;
    chosen = choices[menu.selected];
    return true;
  }

  bool change_stage() {
    std::vector<Row> stages = copy_of(rows("stages"));
    std::erase_if(stages, [&](Row row) { return stages_.find(row) == nullptr; });
    // A region comes before the floor that is as deep as it.
    const auto rank = [&](Row row) {
      return std::pair(stages_[row].depth, !stages_[row].signposted);
    };
    std::stable_sort(stages.begin(), stages.end(), [&](Row a, Row b) { return rank(a) < rank(b); });
    return choose("Where to practise", stages, plan_.start);
  }

  bool is_taken(std::string_view name) const {
    return std::any_of(saved_.begin(), saved_.end(),
                       [name](const MenuEntry& hero) { return name == hero.label; });
  }

  std::string suggestion() const {
    for (const Text name : tuning_.names) {
      if (!is_taken(text(name))) return std::string(text(name));
    }
    for (int32_t number = 1;; ++number) {
      if (std::string name = "Hero " + std::to_string(number); !is_taken(name)) return name;
    }
  }

  // Asks until `take` has no complaint, or the player gives up.
  void ask_until_valid(TextPrompt::Request request,
                       const std::function<std::string(std::string)>& take) {
    while (!request.title.empty()) {
      const std::optional<std::string> words = prompt_.ask(request, title_backdrop_.backdrop());
      if (!words) return;
      request.title = take(*words);
    }
  }

  void change_name() {
    ask_until_valid({.title = "A new hero", .label = "Name:", .most_bytes = 40},
                    [this](std::string name) {
                      while (name.ends_with(' ')) name.pop_back();
                      if (is_taken(name)) return "A saved hero has that name";
                      if (!name.empty()) name_ = name;
                      return "";
                    });
  }

  void change_seed() {
    ask_until_valid({.title = "A number, or nothing for any", .label = "Seed:"},
                    [this](const std::string& digits) {
                      const int64_t seed = parse_integer(digits).value_or(SPN_ANY_SEED);
                      if (!digits.empty() && seed < 0)
                        return "A seed is a whole number, from 0 to " + std::to_string(INT64_MAX);
                      seed_ = seed;
                      return std::string();
                    });
  }

  void change_packs() {
    const std::vector<PackSwitch> before = packs_;
    Menu menu{.title = "Packs", .escape = "done", .confirm = "switch"};
    while (true) {
      menu.items.clear();
      for (const PackSwitch& pack : packs_) {
        Line label =
            console_.line(pack.on ? "[x] " : "[ ] ", theme::key).add(pack.id, theme::strong);
        menu.items.push_back({label, SPN_NO_KEY, wrapped_text({console_.line(pack.summary)})});
      }
      if (!menus_.choose(menu, title_backdrop_.backdrop())) break;
      packs_[menu.selected].on = !packs_[menu.selected].on;
    }
    const auto same = [](const PackSwitch& a, const PackSwitch& b) { return a.on == b.on; };
    if (!std::equal(before.begin(), before.end(), packs_.begin(), same)) errand_ = SPN_CHANGE_PACKS;
  }

  const Tuning& tuning_ = part<TuningTable>().tuning();
  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const TitleBackdrop& title_backdrop_ = part<TitleBackdrop>();
  ChallengeForm& challenges_ = part<ChallengeForm>();
  Menus& menus_ = part<Menus>();
  TextPrompt& prompt_ = part<TextPrompt>();
  Facet<Stage> stages_{*this, optional};
  std::span<const MenuEntry> saved_;
  std::vector<PackSwitch> packs_;
  std::vector<Row> classes_;
  std::string name_;
  spn_run_plan plan_{};
  int64_t seed_ = SPN_ANY_SEED;
  spn_errand errand_ = SPN_DEPART;
};

}  // namespace spn::ui
