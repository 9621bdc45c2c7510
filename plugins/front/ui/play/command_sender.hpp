// The one way from the interface to the rules.
#pragma once

#include "scene/danger_watch.hpp"
#include "scene/scene.hpp"

namespace spn::ui {

class CommandSender : public Seated {
 public:
  explicit CommandSender(const Context& context) : Seated(context) {}

  Command step_to(Point tile) const { return {.action = walk_, .target = tile}; }
  Command wait() const { return {.action = wait_}; }

  // A step that the player chose. Walking into what can only be used says how to use it.
  void walk(Point tile) {
    const View& view = scene_.now();
    if (!contains(view, tile) || !tile_is(view, tile, SPN_TILE_SOLID) ||
        ask(SPN_ASK_PREVIEW, {.action = use_, .target = tile}).refusal) {
      give(step_to(tile));
      return;
    }
    const Noun thing{view.terrain[index_of(view, tile)], 1};
    log_.add("Press " + key_name(keymap_.key(use_)) + " to use " +
             lexicon_.name(thing, SPN_DEFINITE) + ".");
  }

  // True if it was accepted. The player confirms any warning first, and is told of a refusal.
  bool give(const Command& command, const Noun& means = {}) {
    const Answer& preview = ask(SPN_ASK_PREVIEW, command);
    const Row warning = preview.warning;
    std::string reasons;
    if (warning && holds(preview.chain, scene_.now().at)) {
      for (const Phrase& line : preview.lines) reasons += lexicon_.say(line) + " ";
    }
    const std::span way(&command.target, command.action == walk_ ? 1 : 0);
    return (!warning || accepts(reasons + lexicon_.tell(warning, means), way)) &&
           give_unasked(command, means);
  }

  bool give_unasked(const Command& command, const Noun& means = {}) {
    console_.require_current();
    const Reply reply = submit(command);
    if (reply.reception == SPN_REFUSED) decline(reply.refusal, means);
    return reply.reception == SPN_ACCEPTED;
  }

  bool accepts(const std::string& warning, std::span<const Point> way) {
    const std::vector<Row> hazards = hazards_on(way);
    const Row hazard = hazards.empty() ? no_row : hazards.front();
    if (!is_agreed(hazard, way) && !confirms(hazards, warning)) return false;
    agreed_ = {hazard, scene_.now().turn, danger_watch_.health()};
    return true;
  }

  void decline(Row refusal, const Noun& means = {}) {
    log_.add(refusal ? lexicon_.tell(refusal, means) : "You cannot do that.", SPN_TONE_QUIET);
  }

 private:
  static constexpr int32_t turns_agreed = 12;

  struct Agreement {
    Row hazard = no_row;
    int32_t turn = 0;
    int64_t health = 0;
  };

  // One yes lasts through a patch of the same hazard, for as long as it has not hurt.
  bool is_agreed(Row hazard, std::span<const Point> way) const {
    const View& view = scene_.now();
    const auto is_new = [&](Point tile) {
      const Row there = hazard_on(view, tile);
      return threat_to(view, tile) || (there && there != hazard);
    };
    return hazard && hazard == agreed_.hazard && view.turn >= agreed_.turn &&
           view.turn - agreed_.turn <= turns_agreed && danger_watch_.health() >= agreed_.health &&
           std::ranges::none_of(way, is_new);
  }

  bool confirms(std::span<const Row> hazards, const std::string& words) {
    std::string question;
    for (const Row hazard : hazards) question += lexicon_.title(hazard) + "! ";
    question += words;
    if (!question.ends_with('?')) question += " Go ahead?";
    return panels_.confirm(question, [this](Canvas& canvas) {
      // Beside the hero, so that the danger can be seen.
      scene_.drawing()(canvas);
      const Rect map = Layout(canvas.area()).map;
      const bool high = canvas.frame().cursor.y < map.height / 2;
      return Rect{map.x, high ? map.height / 2 + 1 : 0, map.width, std::max(map.height / 2, 7)};
    });
  }

  // The look of each kind, in the order that they would be met.
  std::vector<Row> hazards_on(std::span<const Point> way) const {
    std::vector<Row> kinds;
    for (const Point tile : way) {
      for (const Row kind : {threat_to(scene_.now(), tile), hazard_on(scene_.now(), tile)}) {
        if (kind && !holds(kinds, kind)) kinds.push_back(kind);
      }
    }
    return kinds;
  }

  const Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const DangerWatch& danger_watch_ = part<DangerWatch>();
  Log& log_ = part<Log>();
  Panels& panels_ = part<Panels>();
  Scene& scene_ = part<Scene>();
  Row walk_ = row("actions", "walking:walk");
  Row use_ = row("actions", "effects:use");
  Row wait_ = row("actions", "walking:wait");
  Agreement agreed_;
};

}  // namespace spn::ui
