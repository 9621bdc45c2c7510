// The fight key: a blow at the nearest enemy, or a step toward it, unless that could be fatal.
// The key that repeats a shot takes the same care.
#pragma once

#include "play/command_sender.hpp"
#include "play/enemies.hpp"

namespace spn::ui {

class AutoFight : public Seated {
 public:
  explicit AutoFight(const Context& context) : Seated(context) {}

  // False if it gives no command.
  bool strike() {
    const Decision decision = decide();
    if (decision.move == Move::none) log_.add(decision.why + decision.advice, decision.tone);
    if (decision.move == Move::none || !commands_.give(decision.command)) return false;
    const Sighting& enemy = decision.enemy;
    Standoffs& standoffs = danger_watch_.standoffs();
    if (decision.move == Move::blow) {
      standoffs.note_blow(enemy);
    } else if (decision.move == Move::wait) {
      standoffs.note_wait(enemy);
      log_.add("You let " + name(enemy) + " come to you.", SPN_TONE_QUIET);
    } else if (standoffs.note_step(enemy, decision.steps) && !is_attacking(enemy)) {
      log_.add(capitalised(name(enemy)) + " keeps out of your reach." + leave_it());
    }
    return true;
  }

  // Whether a repeated shot is as rash as a blow would be. If so, the player is told why.
  bool holds_back_from(const Command& shot) {
    std::optional<Decision> held = held_by_the_ground();
    const std::string why = is_badly_hurt() ? badly_hurt : who_could_kill(shot);
    if (!held && !why.empty()) held = hold_back(why, save_yourself("aim it afresh"));
    if (held) log_.add(held->why + held->advice, held->tone);
    return held.has_value();
  }

  // What to do about the enemies in view: a sentence, after a space.
  std::string advice() const {
    const Decision decision = decide();
    if (decision.move == Move::none) return decision.advice;
    const Key key = keymap_.key(Use::fight);
    return key == SPN_NO_KEY ? "" : " " + key_name(key) + " fights.";
  }

 private:
  static constexpr const char* badly_hurt = "you are badly hurt";

  enum class Move : uint8_t { none, step, wait, blow };

  struct Decision {
    Move move = Move::none;
    Command command{};
    Sighting enemy{};
    int32_t steps = 0;
    std::string why{}, advice{};  // If there is no move.
    spn_tone tone = SPN_TONE_QUIET;
  };

  Decision decide() const {
    const std::vector<Sighting> targets = enemies_.targets();
    if (targets.empty()) return {.why = "There is no enemy in view."};
    if (const std::optional<Decision> held = held_by_the_ground()) return *held;
    std::string why = "You know no way to " + name(targets.front()) + ".";
    for (const Sighting& enemy : targets) {
      const std::optional<Enemies::Way> way = enemies_.way_to(enemy);
      if (!way) continue;
      if (enemies_.is_given_up(enemy, *way)) {
        why = "You are getting no nearer to " + name(enemy) + ".";
        continue;
      }
      if (is_badly_hurt()) return hold_back(badly_hurt, save_yourself());
      return go_for(enemy, *way);
    }
    return {.why = why, .advice = leave_it()};
  }

  std::optional<Decision> held_by_the_ground() const {
    const std::string danger = danger_watch_.danger(scene_.now());
    if (danger.empty()) return std::nullopt;
    return hold_back(danger, " Step off the marked ground.");
  }

  bool is_badly_hurt() const { return danger_watch_.health_percent() <= options_.fight_above; }

  Decision go_for(const Sighting& enemy, const Enemies::Way& way) const {
    const View& view = scene_.now();
    Decision decision{Move::step, commands_.step_to(way.next), enemy, way.steps};
    const bool strikes = ask(SPN_ASK_PREVIEW, decision.command).area.size > 0;
    if (strikes && tile_is(view, view.at, SPN_TILE_SAFE)) {
      decision.command.target = way_out_of_safety();
      if (decision.command.target == nowhere)
        return {.why = "You cannot fight from here.", .advice = " Leave by another way."};
    } else if (strikes) {
      decision.move = Move::blow;
    } else if (way.steps > 1 && threat_to(view, way.next)) {
      return {.why = "You hold back: the way is about to be struck.",
              .advice = " Wait, or go round.",
              .tone = SPN_TONE_DANGER};
    } else if (is_coming(enemy) && (way.steps == 2 || is_dangerous(way.next))) {
      // Whoever closes the last of the gap is struck first.
      decision = {Move::wait, commands_.wait(), enemy};
    }
    const std::string killers = who_could_kill(decision.command);
    return killers.empty() ? decision : hold_back(killers, save_yourself());
  }

  bool is_coming(const Sighting& enemy) const {
    constexpr uint32_t staying = SPN_SIGHTING_UNAWARE | SPN_SIGHTING_FLEEING | SPN_SIGHTING_ROOTED;
    const View& view = scene_.now();
    return !(enemy.flags & staying) && !danger_watch_.is_helpless(enemy) && !is_attacking(enemy) &&
           !tile_is(view, view.at, SPN_TILE_SAFE) &&
           danger_watch_.standoffs().is_worth_waiting_for(enemy);
  }

  bool is_dangerous(Point tile) const {
    return hazard_on(scene_.now(), tile) || threat_to(scene_.now(), tile);
  }

  Point way_out_of_safety() const {
    const View& view = scene_.now();
    for (const Point step : directions) {
      const Point tile = view.at + step;
      if (!tile_is(view, tile, SPN_TILE_SAFE | SPN_TILE_SOLID) && !is_dangerous(tile) &&
          !MapPane::is_occupied(view, tile))
        return tile;
    }
    return nowhere;
  }

  // Nothing, if the hero would outlive all that could come before the next command. Critical hits
  // are rare, so only one is feared, alone and of middling strength.
  std::string who_could_kill(const Command& command) const {
    if (options_.fight_above == 0) return "";
    const auto threats = span(ask(SPN_ASK_RISK, command).lines);
    int64_t total = 0;
    int32_t hardest = 0;
    for (const Phrase& threat : threats) {
      total += threat.total;
      hardest = std::max(hardest, threat.amount);
    }
    if (threats.empty() ||
        std::max<int64_t>(total, percent_of(hardest, 150)) < danger_watch_.health())
      return "";
    const std::string who = threats.size() == 1
                                ? lexicon_.name(threats.front().subject)
                                : std::to_string(threats.size()) + " enemies together";
    return who + " could kill you";
  }

  static Decision hold_back(const std::string& why, std::string advice) {
    return {
        .why = "You hold back: " + why + ".", .advice = std::move(advice), .tone = SPN_TONE_DANGER};
  }

  std::string save_yourself(const std::string& by_hand = "walk into it") const {
    if (danger_watch_.health_percent() < 100 && !enemies_.threat_to_rest())
      return " Rest (" + key(Use::rest) + "), or " + by_hand + " to fight on.";
    return " Retreat, use an item (" + key(Use::inventory) + "), or " + by_hand + " to fight on.";
  }

  std::string leave_it() const {
    return " Shoot at it, or explore on (" + key(Use::explore) + ").";
  }

  std::string key(Use use) const { return key_name(keymap_.key(use)); }
  std::string name(const Sighting& enemy) const { return lexicon_.name(enemy.noun, SPN_DEFINITE); }

  const Options& options_ = part<PlayerSettings>().options();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Scene& scene_ = part<Scene>();
  const Enemies& enemies_ = part<Enemies>();
  DangerWatch& danger_watch_ = part<DangerWatch>();
  Log& log_ = part<Log>();
  CommandSender& commands_ = part<CommandSender>();
};

}  // namespace spn::ui
