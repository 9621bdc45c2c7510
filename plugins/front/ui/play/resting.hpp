// The next wait of a rest, or the reason why it is over.
#pragma once

#include "play/command_sender.hpp"
#include "play/trip.hpp"

namespace spn::ui {

class Resting : public Seated {
 public:
  Resting(const Context& context, Trip& trip) : Seated(context), trip_(trip) {}

  std::optional<Command> next_wait() {
    const RestProgress::Verdict verdict =
        trip_.rest_progress.judge(scene_.now(), readouts_, tuning_, trip_.given);
    if (verdict == RestProgress::Verdict::rested && is_waiting_out_danger())
      return commands_.wait();
    if (verdict == RestProgress::Verdict::rested) {
      log_.add(trip_.commands > 0 ? "You are rested." : "You need no rest.", SPN_TONE_QUIET);
    } else if (const std::string call = new_urgent_goal(); !call.empty()) {
      log_.add("This is no place to rest. " + call, SPN_TONE_BAD);
    } else if (verdict == RestProgress::Verdict::useless) {
      log_.add("You stop: resting is doing you no good.", SPN_TONE_BAD);
      last_urgent_goal_ = no_row;  // It is likely to be the reason, so it is said again.
      log_.add(new_urgent_goal(), SPN_TONE_BAD);
    } else {
      return commands_.wait();
    }
    return std::nullopt;
  }

 private:
  static constexpr int32_t waiting_distance = 6;

  // Fire and gas nearby soon die down.
  bool is_waiting_out_danger() {
    const View& view = scene_.now();
    const auto is_near = [&](const Mark& mark) {
      return mark.dangerous && mark.turns == 0 && distance(mark.at, view.at) <= waiting_distance;
    };
    if (std::ranges::none_of(span(view.marks), is_near) || ++trip_.stayed > tuning_.longest_stay)
      return false;
    trip_.off_the_way = true;
    return true;
  }

  // A pressing goal elsewhere. It is said once, so that the player can rest in spite of it.
  std::string new_urgent_goal() {
    const View& view = scene_.now();
    const std::vector<Goal> goals = errands_of(scene_.now(), readouts_);
    const bool called = !goals.empty() && is_pressing(goals[0]) && goals[0].at != view.at;
    const Row call = called ? goals[0].phrase.message : no_row;
    if (std::exchange(last_urgent_goal_, call) == call || !called) return "";
    const std::string words = capitalised(lexicon_.say(goals[0].phrase));
    if (goals[0].at == nowhere) return words + ".";
    return words + ": " + key_name(keymap_.key(Use::explore)) + " takes you there.";
  }

  const Tuning& tuning_ = part<TuningTable>().tuning();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  const Scene& scene_ = part<Scene>();
  Log& log_ = part<Log>();
  CommandSender& commands_ = part<CommandSender>();
  Trip& trip_;
  Row last_urgent_goal_ = no_row;
};

}  // namespace spn::ui
