// Time, heroes and their actions. turns.h says what each call promises.
#pragma once

#include <spinneret/turns.h>

#include <spinneret/rules.hpp>
#include <spinneret/shapes/turns.hpp>
#include <spinneret/source.hpp>
#include <spinneret/view.hpp>

namespace spn {

using Hero = spn_hero;
using OnSettled = spn_on_settled;
using OnTurn = spn_on_turn;
using Order = spn_order;
using Ticks = spn_ticks;

template <>
inline constexpr const char* name_of<Hero> = SPN_HERO;
template <>
inline constexpr const char* name_of<OnSettled> = SPN_ON_SETTLED;
template <>
inline constexpr const char* name_of<OnTurn> = SPN_ON_TURN;
template <>
inline constexpr const char* name_of<spn_action> = SPN_ACTIONS;
template <>
inline constexpr const char* name_of<spn_turns> = SPN_TURNS;

class Turns : public Service<spn_turns> {
 public:
  using Service::Service;

  // The rest is generated from turns.h.
  std::span<const Entity> heroes() const { return span(call<&spn_turns::heroes>()); }
  Entity hero_at_seat(int32_t seat) const { return call<&spn_turns::hero_at_seat>(seat); }
  void seat_hero(Entity entity, int32_t seat, const char* name) const {
    call<&spn_turns::seat_hero>(entity, seat, name);
  }
  Row refusal(int32_t seat, const Command& command) const {
    return call<&spn_turns::refusal>(seat, &command);
  }
  void preview(int32_t seat, const Command& command) const {
    call<&spn_turns::preview>(seat, &command);
  }
  int64_t serial() const { return call<&spn_turns::serial>(); }
  Entity due() const { return call<&spn_turns::due>(); }
  void rouse(Entity creature) const { call<&spn_turns::rouse>(creature); }
  void settle() const { call<&spn_turns::settle>(); }
  void interject() const { call<&spn_turns::interject>(); }
};

// Of any creature's `Hero`, which is null in a monster.
constexpr bool is_idle(const Hero* hero) { return hero != nullptr && hero->idle; }

constexpr Ticks percent_of_a_turn(int32_t percent) {
  return static_cast<Ticks>(percent_of(SPN_ONE_TURN, percent));
}

// Each is a member function that takes (const Parameters&, const Order&).
template <auto Perform, auto Refuse = nullptr, auto Preview = nullptr>
void declare_action(Declarations& declare, const char* name, const char* doc = nullptr) {
  declare.add_case<SubjectOf<Perform>>(name, spn_action{slot<Refuse>, slot<Perform>, slot<Preview>},
                                       doc);
}

}  // namespace spn
