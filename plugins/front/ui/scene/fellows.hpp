// The other players of a shared game: a line about them, and waiting for their news as for a key.
#pragma once

#include <spinneret/company.hpp>

#include "words/readouts.hpp"

namespace spn::ui {

class Fellows : public Context {
 public:
  explicit Fellows(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.service(
        spn_company{.show = slot<&Fellows::show>, .take_speech = slot<&Fellows::take_speech>});
  }

  bool are_there() const { return are_there_; }
  void say(std::string words) { said_ = std::move(words); }

  // As Console::read, but it gives SPN_NO_KEY as soon as there is news.
  Key read(const Drawing& draw, int32_t milliseconds = SPN_FOREVER) {
    if (!are_there_) return console_.read(draw, milliseconds);
    console_.display().wake_on(descriptor_);
    const struct Unhook {
      const Display& display;
      ~Unhook() { display.wake_on(-1); }  // NOLINT(bugprone-exception-escape): it was just called
    } unhook{console_.display()};
    return console_.read(draw, milliseconds);
  }

  // Along the top of the map.
  void draw(Canvas& canvas, Rect map) const {
    if (!are_there_) return;
    Line line = console_.line();
    if (!prompt_.empty())
      line.add(console_.line(" " + prompt_ + " ").back(urgent_ ? SPN_YELLOW : SPN_GREY));
    for (const Fellow& fellow : fellows_) {
      line.gap()
          .add(console_.line(fellow.name, fellow.away ? theme::faint : theme::strong).clip(10))
          .gap(1);
      if (fellow.health <= 0 || fellow.away) {
        line.add(fellow.health <= 0 ? "fallen" : "away", theme::faint);
      } else {
        line.add(readouts_.bar(fellow.health, 5, fellow.health > 30 ? SPN_GREEN : theme::alarm));
      }
    }
    if (line.width() > 0) canvas.write(map.corner(), line.add(" ").clip(map.width));
  }

 private:
  struct Fellow {
    std::string name;
    int32_t health;
    bool away;
  };

  void show(const spn_party& party) {
    are_there_ = true;
    descriptor_ = party.descriptor;
    prompt_ = party.prompt;
    urgent_ = party.urgent;
    fellows_.clear();
    for (const Companion& one : party.companions)
      fellows_.push_back({one.name, std::min(one.health, 100), one.away});
  }

  const char* take_speech() {
    taken_ = std::exchange(said_, "");
    return taken_.empty() ? nullptr : taken_.c_str();
  }

  Console& console_ = part<Console>();
  const Readouts& readouts_ = part<Readouts>();
  bool are_there_ = false;
  int32_t descriptor_ = -1;
  std::string prompt_;
  bool urgent_ = false;
  std::vector<Fellow> fellows_;
  std::string said_, taken_;
};

}  // namespace spn::ui
