// The other players of a shared game: a line about them, and the way to their news.
#pragma once

#include <spinneret/company.hpp>

#include "words/readouts.hpp"

namespace spn::ui {

class PartyLine : public Context {
 public:
  explicit PartyLine(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.service(
        spn_company{.show = slot<&PartyLine::show>, .take_speech = slot<&PartyLine::take_speech>});
    declare.service(spn_live_screens{.follow = slot<&PartyLine::follow>});
  }

  bool is_shared() const { return is_shared_; }
  void say(std::string words) { said_ = std::move(words); }

  bool brings_news() const { return source_.fetch != nullptr; }
  void fetch_news() {
    if (!source_.fetch(source_.self)) source_ = {};
  }

  // Along the top of the map.
  void draw(Canvas& canvas, Rect map) const {
    if (!is_shared_) return;
    Line line = console_.line();
    if (!prompt_.empty())
      line.add(console_.line(" " + prompt_ + " ").back(urgent_ ? SPN_YELLOW : SPN_GREY));
    for (const Member& member : members_) {
      line.gap()
          .add(console_.line(member.name, member.away ? theme::faint : theme::strong).clip(10))
          .gap(1);
      if (member.health <= 0 || member.away) {
        line.add(member.health <= 0 ? "fallen" : "away", theme::faint);
      } else {
        line.add(readouts_.bar(member.health, 5, member.health > 30 ? SPN_GREEN : theme::alarm));
      }
    }
    if (line.width() > 0) canvas.write(map.corner(), line.add(" ").clip(map.width));
  }

 private:
  struct Member {
    std::string name;
    int32_t health;
    bool away;
  };

  void show(const spn_party& party) {
    is_shared_ = true;
    console_.set_news_descriptor(party.descriptor);
    prompt_ = party.prompt;
    urgent_ = party.urgent;
    members_.clear();
    for (const Companion& one : party.companions)
      members_.push_back({one.name, std::min(one.health, 100), one.away});
  }

  void follow(const spn_news_source& source) { source_ = source; }

  const char* take_speech() {
    taken_ = std::exchange(said_, "");
    return taken_.empty() ? nullptr : taken_.c_str();
  }

  Console& console_ = part<Console>();
  const Readouts& readouts_ = part<Readouts>();
  bool is_shared_ = false;
  spn_news_source source_{};
  std::string prompt_;
  bool urgent_ = false;
  std::vector<Member> members_;
  std::string said_, taken_;
};

}  // namespace spn::ui
