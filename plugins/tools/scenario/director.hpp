// Plays a scenario's steps to an audience.
#pragma once

#include "arranging.hpp"
#include "expecting.hpp"
#include "playing.hpp"

namespace spn::scenario {

class Director : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.family<Step>("do");
    add<Placing>(declare, "place");
    add<Giving>(declare, "give");
    add<Going>(declare, "go");
    add<Setting>(declare, "set");
    add<Clearing>(declare, "clear");
    add<Forcing>(declare, "effects");
    add<Commanding>(declare, "command");
    add<Waiting>(declare, "wait");
    add<Expecting>(declare, "expect");
    add<Captioning>(declare, "caption");
    add<Rolling>(declare, "roll");
    add<Shooting>(declare, "shot");
  }

  explicit Director(const Context& context) : Tool(context) {}

  // Throws what went wrong, and at which step.
  void play(const Script& script, const Audience& audience) {
    const World world(*this, static_cast<uint64_t>(script.seed));
    world.check();
    if (audience.camera) audience.camera->resize(script.screen);
    Rehearsal rehearsal(*this, world, script, audience);
    left_ = false;
    failure_.clear();
    attempt([&] { rehearsal.caption(script.caption); });
    for (uint32_t index = 0; index < script.steps.size && !left_; ++index) {
      rehearsal.turns.interject();
      steps_[script.steps.data[index]].call<&Step::take>(&rehearsal);
      if (world.status().fault != SPN_NO_FAULT) failure_ = world.status().reason;
      if (!failure_.empty()) throw Failure(fmt::format("steps[{}]: {}", index, failure_));
    }
    if (!left_) attempt([&] { rehearsal.show(audience.camera ? 0 : SPN_FOREVER); });
  }

 private:
  template <class Parameters>
  static void add(Declarations& declare, const char* name) {
    declare.add_case<Parameters>(name, Step{slot<&Director::take_step<Parameters>>});
  }

  template <class Parameters>
  void take_step(const Parameters& step, Rehearsal& rehearsal) {
    attempt([&] { take(step, rehearsal); });
  }

  // A step that does not hold fails its scenario, not this plugin.
  template <class Work>
  void attempt(Work work) {
    try {
      work();
    } catch (const Left&) {
      left_ = true;
    } catch (const Failure& failure) {
      failure_ = failure.what();
    }
  }

  Family<Step> steps_{*this};
  bool left_ = false;
  std::string failure_;
};

}  // namespace spn::scenario
