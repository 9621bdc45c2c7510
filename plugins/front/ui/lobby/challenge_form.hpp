// The challenges that the next run is to be played under.
#pragma once

#include <spinneret/interface.hpp>

#include "lobby/title_backdrop.hpp"
#include "widgets/menus.hpp"
#include "words/lexicon.hpp"

namespace spn::ui {

class ChallengeForm : public Context {
 public:
  explicit ChallengeForm(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_challenge_picker{.pick = slot<&ChallengeForm::pick>,
                                         .picked = slot<&ChallengeForm::picked>});
  }

  std::string summary() const {
    if (picked_.size() == 1) return lexicon_.title(picked_.front());
    return picked_.empty() ? "none" : std::to_string(picked_.size()) + " at once";
  }

  void change() {
    const auto all = rows("challenges");
    Menu menu{.title = "Challenges", .escape = "done", .confirm = "switch"};
    while (true) {
      menu.items.clear();
      for (const Row challenge : all) {
        Line label = console_.line(holds(picked_, challenge) ? "[x] " : "[ ] ", theme::key);
        menu.items.push_back({label.add(lexicon_.title(challenge), lexicon_.colour(challenge)),
                              menus_.letter(count_of(menu.items) + 1),
                              wrapped_text({console_.line(lexicon_.description(challenge))})});
      }
      if (!menus_.choose(menu, title_backdrop_.backdrop())) return;
      if (std::erase(picked_, all[menu.selected]) == 0) picked_.push_back(all[menu.selected]);
    }
  }

 private:
  void pick(spn_rows challenges) { picked_ = copy_of(challenges); }
  spn_rows picked() const { return lend(picked_); }

  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const TitleBackdrop& title_backdrop_ = part<TitleBackdrop>();
  Menus& menus_ = part<Menus>();
  std::vector<Row> picked_;
};

}  // namespace spn::ui
