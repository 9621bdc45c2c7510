// The interface as a visitor has it: with no say in the server's packs, no sight of its paths, and
// only so many heroes. It also tells the server who is being played.
#pragma once

#include <optional>
#include <spinneret/interface.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/seat.hpp>
#include <tuple>

#include "browser_display.hpp"
#include "web/hidden_paths.hpp"

namespace spn::web {

class VisitorInterface : public Seated {
 public:
  explicit VisitorInterface(const Context& context) : Seated(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_interface{.open = slot<&VisitorInterface::open>,
                                  .close = slot<&VisitorInterface::close>,
                                  .adjust = slot<&VisitorInterface::adjust>,
                                  .confirm = slot<&VisitorInterface::confirm>,
                                  .tell = slot<&VisitorInterface::tell>,
                                  .choose = slot<&VisitorInterface::choose>,
                                  .welcome = slot<&VisitorInterface::welcome>,
                                  .step = slot<&VisitorInterface::step>,
                                  .notify = slot<&VisitorInterface::notify>,
                                  .obituary = slot<&VisitorInterface::obituary>,
                                  .show_ending = slot<&VisitorInterface::show_ending>,
                                  .watch = slot<&VisitorInterface::watch>,
                                  .review = slot<&VisitorInterface::review>,
                                  .overhear = slot<&VisitorInterface::overhear>},
                    SPN_STANDS_BY);
  }

 private:
  static constexpr uint32_t most_heroes = 8;

  Decision welcome(const Lobby& offered) {
    const Greeting greeting = server_.greeting();
    if (!std::exchange(has_welcomed_, true)) {
      for (uint32_t index = 0; index < offered.saved.size; ++index) {
        if (greeting.resume == offered.saved.data[index].label) return {SPN_CONTINUE, index};
      }
    }
    standing_.reset();
    server_.send(packet(Packet::hero, Hero{}));
    Lobby lobby = offered;
    lobby.packs = {};
    if (!greeting.name.empty()) lobby.plan.name = greeting.name.c_str();
    while (true) {
      const Decision decision = inner_.welcome(lobby);
      if (decision.errand != SPN_BEGIN || lobby.saved.size < most_heroes) return decision;
      inner_.tell("Too many heroes", "This server keeps eight for each visitor. End a run first.");
      lobby.start = SPN_AT_TITLE;
    }
  }

  Wish step() {
    tell_of_the_hero();
    const Wish wish = inner_.step();
    tell_of_the_hero();
    return wish;
  }

  void tell_of_the_hero() {
    const View* view = try_view(0);
    if (view == nullptr || !view->has_hero) return;
    const Standing standing{view->stage, view->level, view->outcome};
    if (std::exchange(standing_, standing) == standing) return;
    const RunReport& run = runs_.report();
    server_.send(packet(Packet::hero, Hero{run.name, run.summary, run.outcome == SPN_PLAYING}));
  }

  bool confirm(const char* question) const {
    return inner_.confirm(without_paths(question).c_str());
  }
  void tell(const char* title, const char* words) const {
    inner_.tell(title, without_paths(words).c_str());
  }
  void notify(const char* words, bool alarming) const {
    inner_.notify(without_paths(words).c_str(), alarming);
  }
  Parting show_ending(spn_scores scores, const Remains& remains) const {
    return inner_.show_ending(scores, {.recorded = remains.recorded});
  }

  // The rest are passed on as they are.

  bool open() const { return inner_.open(); }
  void close() const { inner_.close(); }
  const char* adjust(const char* setting, const char* value) const {
    return inner_.adjust(setting, value);
  }
  int32_t choose(const char* title, spn_menu_entries entries, int32_t selected) const {
    return inner_.choose(title, entries, selected);
  }
  const char* obituary() { return (obituary_ = inner_.obituary()).c_str(); }
  bool watch(int32_t milliseconds) const { return inner_.watch(milliseconds); }
  Winding review(const spn_footage& footage) const { return inner_.review(footage); }
  void overhear(bool afresh) const { inner_.overhear(afresh); }

  using Standing = std::tuple<Row, int32_t, spn_outcome>;

  ServerLink& server_ = part<ServerLink>();
  Interface inner_{*this};
  Runs runs_{*this};
  std::optional<Standing> standing_;  // As the server last heard it.
  std::string obituary_;
  bool has_welcomed_ = false;
};

}  // namespace spn::web
