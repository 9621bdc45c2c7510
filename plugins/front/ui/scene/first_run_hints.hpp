// Hints for a new player: each once, when it first applies.
#pragma once

#include "edit_file.hpp"
#include "scene/danger_watch.hpp"
#include "scene/scene.hpp"

namespace spn::ui {

enum class Occasion : int32_t {
  calm,
  enemy,
  crowd,
  hurt,
  peril,
  mark,
  hazard,
  goal,
  offer,
  sleepers
};

struct HintRule {
  Occasion when = Occasion::calm;
  int32_t from_turn = 0;
  uint32_t purposes = 0;
  Text words{};
  List<Row> keys;

  static constexpr auto type_name = "hint";
  static void describe(Fields<HintRule>& field) {
    field(&HintRule::when, "when", "What the hero has to meet first")
        .of("calm,enemy,crowd,hurt,peril,mark,hazard,goal,offer,sleepers")
        .required();
    field(&HintRule::from_turn, "from_turn", "It is not given sooner").range(0, 100000);
    field(&HintRule::purposes, "purposes", "For an offer, what it is good for")
        .bits(SPN_PURPOSE_NAMES);
    field(&HintRule::words, "says", "Two lines at most; each {} is the next of its keys")
        .required();
    field(&HintRule::keys, "names_keys", "Whose keys it names").of("bindings,actions");
  }
};

class FirstRunHints : public Seated {
 public:
  explicit FirstRunHints(const Context& context) : Seated(context) {}

  static void declare(Declarations& declare) {
    declare.table("hints", "Advice for a first run. Of several that apply, the first is given");
    declare.facet<HintRule>("hints", SPN_ALWAYS);
  }

  // Until it has a file to note them in, it gives none.
  void adopt(const std::string& path) {
    path_ = path;
    try_quietly([&] { recall(text_or_nothing(path)); });
  }

  void start_again() {
    if (path_.empty()) return;
    recall("");
    try_quietly([&] { edit_file(path_, [](const std::string& /*given*/) { return ""; }); });
  }

  void advise(const View& view) {
    if (lasts_ > 0 && --lasts_ > 0) return;
    scene_.set_banner("");
    if (waiting_.empty() || !settings_.options().hints || view.pending) return;
    const auto due = std::find_if(waiting_.begin(), waiting_.end(),
                                  [&](Row hint) { return applies(rules_[hint], view); });
    if (due == waiting_.end()) return;
    scene_.set_banner(wording(rules_[*due]));
    lasts_ = commands_a_hint;
    unnoted_.emplace_back(id_of(*due));
    waiting_.erase(due);
  }

  // The player has gone on, and may have covered some ground.
  void dismiss() {
    lasts_ = 0;
    scene_.set_banner("");
  }

  // After the frame, so that the player does not wait for the disk.
  void save_given_hints() {
    for (const std::string& id : std::exchange(unnoted_, {})) try_quietly([&] { note(id); });
  }

 private:
  static constexpr int32_t commands_a_hint = 3;
  static constexpr int32_t crowd = 3;

  void recall(const std::string& given) {
    waiting_.clear();
    const Words ids = items_of(given, '\n');
    for (const Row hint : rows("hints")) {
      if (!among(ids, id_of(hint))) waiting_.push_back(hint);
    }
  }

  // The file has an id a line.
  void note(const std::string& id) const {
    edit_file(path_, [&](std::string given) {
      if (!given.empty() && !given.ends_with('\n')) given += '\n';
      return among(items_of(given, '\n'), id) ? given : given + id + '\n';
    });
  }

  // A hint that comes twice, or never, is not worth an alarm.
  template <class Work>
  void try_quietly(Work work) const {
    try {
      work();
    } catch (const Failure& failure) {
      log(SPN_LOG_WARN, failure.what());
    }
  }

  template <class Things, class Test>
  static bool any(const Things& things, Test test) {
    return std::any_of(begin(things), end(things), test);
  }

  bool applies(const HintRule& rule, const View& view) const {
    if (view.turn < rule.from_turn) return false;
    const int32_t enemies = danger_watch_.enemies();
    switch (rule.when) {
      case Occasion::calm:
        return enemies == 0;
      case Occasion::enemy:
        return enemies > 0;
      case Occasion::crowd:
        return enemies >= crowd;
      case Occasion::sleepers:
        return enemies >= crowd && !sleeping_crowd(view).empty();
      case Occasion::hurt:
        return enemies == 0 && danger_watch_.health_percent() <= 75;
      case Occasion::peril:
        return enemies > 0 && danger_watch_.health_percent() <= 40;
      case Occasion::mark:
        return any(view.marks,
                   [&](const Mark& mark) { return mark.dangerous && mark.at == view.at; });
      case Occasion::hazard:
        return enemies == 0 && any(view.sightings, [](const Sighting& one) {
                 return one.flags & SPN_SIGHTING_HAZARD;
               });
      case Occasion::goal:
        return any(view.goals, [](const Goal& goal) { return goal.at != nowhere && goal.action; });
      default:
        // Nothing comes into the inventory without a cue.
        return enemies == 0 && view.cues.size > 0 &&
               any(this->view(SPN_VIEW_PACK).offers, [&](const Offer& offer) {
                 return offer.slot != 0 && (offer.purposes & rule.purposes);
               });
    }
  }

  std::string wording(const HintRule& rule) const {
    std::string words = "Hint: " + std::string(text(rule.words));
    size_t gap = 0;
    for (const Row row : rule.keys) {
      gap = words.find("{}", gap);
      if (gap == std::string::npos) break;
      const Key key = keymap_.key(row);
      words.replace(gap++, 2, key == SPN_NO_KEY ? "(no key)" : key_name(key));
    }
    return words;
  }

  const PlayerSettings& settings_ = part<PlayerSettings>();
  const Keymap& keymap_ = part<Keymap>();
  const DangerWatch& danger_watch_ = part<DangerWatch>();
  Scene& scene_ = part<Scene>();
  Facet<HintRule> rules_{*this};
  std::string path_;
  std::vector<Row> waiting_;
  int32_t lasts_ = 0;
  Words unnoted_;  // The ids of hints that are given, and not yet in the file.
};

}  // namespace spn::ui
